//! The kernels for x86, and which of them this CPU and its operating system can run. `no_std` has
//! no `is_x86_feature_detected!`.

pub mod avx2;
pub mod avx512;
pub mod ssse3;

#[cfg(target_arch = "x86")]
use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as arch;

use super::Isa;
use arch::{__cpuid_count, _MM_HINT_T0, _mm_prefetch, _xgetbv, CpuidResult};

/// Slowest first. Each needs all that the one before does.
pub fn available() -> &'static [Isa] {
    let cpu = Features::detect();
    let count = [cpu.ssse3(), cpu.avx2(), cpu.avx512()].into_iter().filter(|&has| has).count();
    &[Isa::Ssse3, Isa::Avx2, Isa::Avx512][..count]
}

/// The registers that tell of features, each 0 where the CPU has no such register.
#[derive(Clone, Copy)]
struct Features {
    leaf1_ecx: u32,
    leaf7_ebx: u32,
    leaf7_ecx: u32,
    /// The registers that the system saves when it switches threads.
    xcr0: u32,
}

/// Whether every one of the numbered bits is set.
fn has(register: u32, bits: &[u32]) -> bool {
    bits.iter().all(|bit| register >> bit & 1 == 1)
}

#[allow(unused_unsafe, reason = "newer compilers take `cpuid` as safe")]
fn cpuid(leaf: u32) -> CpuidResult {
    // SAFETY: every CPU with SSE2 has the instruction.
    unsafe { __cpuid_count(leaf, 0) }
}

impl Features {
    fn detect() -> Self {
        const OSXSAVE: &[u32] = &[27];
        let leaf1_ecx = cpuid(1).ecx;
        let leaf7 = (cpuid(0).eax >= 7).then(|| cpuid(7));
        let (leaf7_ebx, leaf7_ecx) = leaf7.map_or((0, 0), |leaf| (leaf.ebx, leaf.ecx));
        // SAFETY: OSXSAVE says that the instruction exists and is enabled.
        let xcr0 = if has(leaf1_ecx, OSXSAVE) { unsafe { _xgetbv(0) } } else { 0 };
        Self { leaf1_ecx, leaf7_ebx, leaf7_ecx, xcr0: xcr0 as u32 }
    }

    fn ssse3(self) -> bool {
        const SSE3_SSSE3: &[u32] = &[0, 9];
        has(self.leaf1_ecx, SSE3_SSSE3)
    }

    fn avx2(self) -> bool {
        const SSE41_SSE42_POPCNT_AVX: &[u32] = &[19, 20, 23, 28];
        const XMM_YMM: &[u32] = &[1, 2];
        const BMI1_AVX2_BMI2: &[u32] = &[3, 5, 8];
        self.ssse3()
            && has(self.leaf1_ecx, SSE41_SSE42_POPCNT_AVX)
            && has(self.xcr0, XMM_YMM)
            && has(self.leaf7_ebx, BMI1_AVX2_BMI2)
    }

    fn avx512(self) -> bool {
        // The compiler takes AVX-512 to imply these two.
        const FMA_F16C: &[u32] = &[12, 29];
        const OPMASK_ZMM: &[u32] = &[5, 6, 7];
        const F_BW_VL: &[u32] = &[16, 30, 31];
        const VBMI: &[u32] = &[1];
        self.avx2()
            && has(self.leaf1_ecx, FMA_F16C)
            && has(self.xcr0, OPMASK_ZMM)
            && has(self.leaf7_ebx, F_BW_VL)
            && has(self.leaf7_ecx, VBMI)
    }
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: the target has SSE, and a prefetch never faults, whatever the address.
    unsafe { _mm_prefetch(address.cast(), _MM_HINT_T0) }
}

#[cfg(test)]
mod tests {
    use super::Features;

    macro_rules! detected {
        ($($feature:tt)*) => { $(std::is_x86_feature_detected!($feature))&&* };
    }

    #[test]
    fn detection_agrees_with_the_standard_library() {
        let avx2 = detected!("avx2" "bmi1" "bmi2" "popcnt");
        let avx512 = avx2 && detected!("fma" "f16c" "avx512f" "avx512bw" "avx512vl" "avx512vbmi");
        let cpu = Features::detect();
        assert_eq!([cpu.ssse3(), cpu.avx2(), cpu.avx512()], [detected!("ssse3"), avx2, avx512]);
    }

    /// A hypervisor can hide any one feature.
    #[test]
    fn avx512_needs_fma_and_f16c() {
        let all = Features { leaf1_ecx: !0, leaf7_ebx: !0, leaf7_ecx: !0, xcr0: !0 };
        assert!(all.avx512());
        for bit in [12, 29] {
            let cpu = Features { leaf1_ecx: !(1 << bit), ..all };
            assert!(cpu.avx2() && !cpu.avx512(), "without bit {bit}");
        }
    }
}
