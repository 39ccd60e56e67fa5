//! Measures how much stack a call uses.

use super::caller::UNWRITTEN;
use super::fence::{Edge, Fenced};
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

const SIZE: usize = 256 * 1024;

/// Runs `work` on a painted stack, and returns how far below its start the paint is gone. That
/// includes the frames of `work` itself, so it is an upper bound.
pub fn used_by(mut work: &mut dyn FnMut()) -> usize {
    extern "C" fn start(work: *mut c_void) -> *mut c_void {
        let mut top = 0_u8;
        let top: *mut u8 = std::hint::black_box(&mut top);
        // SAFETY: the other thread passes `work`, and waits.
        unsafe { (*work.cast::<&mut dyn FnMut()>())() };
        top.cast()
    }

    // Loading the library and finding a symbol take stack too, but only once.
    work();
    let stack = Fenced::output(Edge::Start, &vec![UNWRITTEN; SIZE]);
    let (mut settings, mut thread, mut top) =
        (MaybeUninit::uninit(), MaybeUninit::uninit(), null_mut());
    // SAFETY: the stack and `work` outlive the thread, and nothing else uses them meanwhile.
    let paint = unsafe {
        let settings = settings.as_mut_ptr();
        assert_eq!(libc::pthread_attr_init(settings), 0);
        assert_eq!(libc::pthread_attr_setstack(settings, stack.first.cast(), SIZE), 0);
        assert_eq!(
            libc::pthread_create(thread.as_mut_ptr(), settings, start, (&raw mut work).cast()),
            0
        );
        assert_eq!(libc::pthread_join(thread.assume_init(), &mut top), 0);
        libc::pthread_attr_destroy(settings);
        std::slice::from_raw_parts(stack.first, SIZE)
    };
    top.addr() - stack.first.addr() - paint.iter().take_while(|&&byte| byte == UNWRITTEN).count()
}
