//! The vector that the shared algorithms are written in.

/// Two *halves* of 16 byte lanes, in one register or in two. Only `transpose` crosses from one half
/// to the other.
///
/// Nine digit bits do not fit a byte. So a cell usually stands in the same lane of both halves,
/// which then hold the low and the high *plane* of its bits.
///
/// # Safety
///
/// The type must be 32 bytes of plain integers, and `new` the only way to make the first value. One
/// then exists only where the CPU has the instructions, so its methods are safe.
pub unsafe trait Lanes: Copy {
    /// # Safety
    ///
    /// The CPU must have this type's instructions.
    unsafe fn new(low: &[u8; 16], high: &[u8; 16]) -> Self;

    /// Takes `self` as a table. Every index must be below 16, or from 128 for a zero.
    fn shuffle(self, indices: Self) -> Self;
    /// Looks up the low four bits of each byte. A byte from 128 up may give zero instead.
    #[inline(always)]
    fn look_up(self, bytes: Self) -> Self {
        self.shuffle(bytes)
    }
    fn add(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Adds each two bytes into 16 bits. A weight is 1, or 0 to leave its byte out.
    fn add_twos(self, weights: Self) -> Self;
    /// Adds each eight bytes into 64 bits.
    fn add_eights(self) -> Self;
    /// Narrows the 16-bit lanes of `self`, then those of `other`, to bytes. All must fit.
    fn pack(self, other: Self) -> Self;
    /// The first eight lanes of `self` and of `other`, by turns.
    fn zip_front(self, other: Self) -> Self;
    /// The same for the last eight.
    fn zip_back(self, other: Self) -> Self;
    /// The two low halves, and the two high halves.
    fn transpose(self, other: Self) -> [Self; 2];
    /// Whether every lane of a comparison's result is true.
    fn all(self) -> bool;

    #[inline(always)]
    fn pair(self, low: &[u8; 16], high: &[u8; 16]) -> Self {
        // SAFETY: `self` exists.
        unsafe { Self::new(low, high) }
    }

    /// The same 16 bytes in both halves.
    #[inline(always)]
    fn both(self, bytes: &[u8; 16]) -> Self {
        self.pair(bytes, bytes)
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Self {
        self.both(&[byte; 16])
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; 32]) -> Self {
        // SAFETY: `self` exists, and any 32 bytes make a vector.
        unsafe { core::mem::transmute_copy(bytes) }
    }

    #[inline(always)]
    fn halves(self) -> [[u8; 16]; 2] {
        // SAFETY: a vector is 32 bytes.
        unsafe { core::mem::transmute_copy(&self) }
    }
}

/// Implements methods of `Lanes` for a wrapper of an array of registers, a register at a time.
macro_rules! operations {
    ($($name:ident($first:ident $(, $second:ident)?) => $intrinsics:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $name(mut self $(, Self($second): Self)?) -> Self {
            for index in 0..self.0.len() {
                let $first = self.0[index];
                $(let $second = $second[index];)?
                // SAFETY: `self` exists, so the CPU has the instructions. None touches memory.
                self.0[index] = unsafe { $intrinsics };
            }
            self
        }
    )*};
}
pub(super) use operations;

/// Implements `new` and `transpose` for a wrapper of two registers.
macro_rules! two_registers {
    () => {
        #[inline(always)]
        unsafe fn new(low: &[u8; 16], high: &[u8; 16]) -> Self {
            // SAFETY: any 16 bytes make a register.
            Self(unsafe { [core::mem::transmute_copy(low), core::mem::transmute_copy(high)] })
        }

        #[inline(always)]
        fn transpose(self, other: Self) -> [Self; 2] {
            [Self([self.0[0], other.0[0]]), Self([self.0[1], other.0[1]])]
        }
    };
}
pub(super) use two_registers;

/// The `N` bytes from `start`, which is a constant once inlined.
#[inline(always)]
pub fn window<const N: usize>(bytes: &[u8], start: usize) -> &[u8; N] {
    bytes[start..].first_chunk().unwrap()
}

/// A table of 16 bytes, made while compiling.
macro_rules! table {
    (|$lane:ident| $entry:expr) => {
        &const {
            let (mut table, mut $lane) = ([0u8; 16], 0);
            while $lane < 16 {
                table[$lane] = $entry as u8;
                $lane += 1;
            }
            table
        }
    };
}
pub(super) use table;

/// For each lane, the digits that some cells hold, and those that they hold more than once.
#[derive(Clone, Copy)]
pub struct Seen<V> {
    pub digits: V,
    pub repeats: V,
}

impl<V: Lanes> Seen<V> {
    #[inline(always)]
    pub fn one(digits: V) -> Self {
        Self { digits, repeats: digits.splat(0) }
    }

    /// The two must have no cell in common.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        let repeats = self.repeats.or(other.repeats).or(self.digits.and(other.digits));
        Self { digits: self.digits.or(other.digits), repeats }
    }

    #[inline(always)]
    pub fn shuffle(self, indices: &[u8; 16]) -> Self {
        let indices = self.digits.both(indices);
        Self { digits: self.digits.shuffle(indices), repeats: self.repeats.shuffle(indices) }
    }
}
