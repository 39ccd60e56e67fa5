//! What this x86 CPU and its operating system can run. `no_std` has no
//! `is_x86_feature_detected!`.

#[cfg(target_arch = "x86")]
pub use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
pub use core::arch::x86_64 as arch;

use arch::{__cpuid, __cpuid_count, _MM_HINT_T0, _mm_prefetch, _xgetbv};

/// Whether every one of the numbered bits is set.
fn has(register: u32, bits: &[u32]) -> bool {
    bits.iter().all(|bit| register >> bit & 1 == 1)
}

/// Whether the system saves these registers, by their bits in XCR0, when it switches threads.
fn system_saves(bits: &[u32]) -> bool {
    const OSXSAVE: u32 = 27;
    // SAFETY: OSXSAVE says that the instruction exists and is enabled.
    has(__cpuid(1).ecx, &[OSXSAVE]) && has(unsafe { _xgetbv(0) } as u32, bits)
}

#[inline(never)]
pub fn has_ssse3() -> bool {
    const SSE3_SSSE3: &[u32] = &[0, 9];
    has(__cpuid(1).ecx, SSE3_SSSE3)
}

#[inline(never)]
pub fn has_avx2() -> bool {
    const SSE41_SSE42_POPCNT_AVX: &[u32] = &[19, 20, 23, 28];
    const XMM_YMM: &[u32] = &[1, 2];
    const BMI1_AVX2_BMI2: &[u32] = &[3, 5, 8];
    has_ssse3()
        && has(__cpuid(1).ecx, SSE41_SSE42_POPCNT_AVX)
        && system_saves(XMM_YMM)
        && __cpuid(0).eax >= 7
        && has(__cpuid_count(7, 0).ebx, BMI1_AVX2_BMI2)
}

pub fn has_avx512() -> bool {
    const OPMASK_ZMM: &[u32] = &[5, 6, 7];
    const F_BW_VL: &[u32] = &[16, 30, 31];
    const VBMI: &[u32] = &[1];
    has_avx2() && system_saves(OPMASK_ZMM) && {
        let leaf = __cpuid_count(7, 0);
        has(leaf.ebx, F_BW_VL) && has(leaf.ecx, VBMI)
    }
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: the target has SSE, and a prefetch never faults, whatever the address.
    unsafe { _mm_prefetch(address.cast(), _MM_HINT_T0) }
}

#[cfg(test)]
mod tests {
    macro_rules! detected {
        ($($feature:tt)*) => { $(std::is_x86_feature_detected!($feature))&&* };
    }

    #[test]
    fn detection_agrees_with_the_standard_library() {
        let avx2 = detected!("avx2" "bmi1" "bmi2" "popcnt");
        let avx512 = avx2 && detected!("avx512f" "avx512bw" "avx512vl" "avx512vbmi");
        assert_eq!(super::has_ssse3(), detected!("ssse3"));
        assert_eq!(super::has_avx2(), avx2);
        assert_eq!(super::has_avx512(), avx512);
    }
}
