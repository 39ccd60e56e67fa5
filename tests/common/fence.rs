//! Buffers that touch guard pages, so that one stray byte is a crash.

use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_NONE, PROT_READ, PROT_WRITE};

/// Which end of a buffer touches its guard page.
#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Start,
    End,
}

pub const EDGES: [Edge; 2] = [Edge::Start, Edge::End];

/// Copies of buffers of one size, a stride apart, with guard pages around and between them.
pub struct Fenced {
    pub first: *mut u8,
    pub stride: usize,
    mapping: *mut libc::c_void,
    length: usize,
}

impl Fenced {
    /// Read-only.
    pub fn inputs(edge: Edge, buffers: &[impl AsRef<[u8]>]) -> Self {
        Self::map(edge, buffers, PROT_READ)
    }

    pub fn input(edge: Edge, bytes: &[u8]) -> Self {
        Self::inputs(edge, &[bytes])
    }

    pub fn output(edge: Edge, bytes: &[u8]) -> Self {
        Self::map(edge, &[bytes], PROT_READ | PROT_WRITE)
    }

    fn map(edge: Edge, buffers: &[impl AsRef<[u8]>], access: libc::c_int) -> Self {
        let size = buffers[0].as_ref().len();
        // SAFETY: every address is inside a new mapping, and is made writable before the copy.
        unsafe {
            let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let room = size.next_multiple_of(page);
            let stride = room + page;
            let length = page + buffers.len() * stride;
            let flags = MAP_PRIVATE | MAP_ANONYMOUS;
            let mapping = libc::mmap(std::ptr::null_mut(), length, PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, MAP_FAILED);
            let slack = if let Edge::End = edge { room - size } else { 0 };
            for (index, buffer) in buffers.iter().enumerate() {
                let pages = mapping.add(page + index * stride);
                assert_eq!(libc::mprotect(pages, room, PROT_READ | PROT_WRITE), 0);
                std::slice::from_raw_parts_mut(pages.add(slack).cast(), size)
                    .copy_from_slice(buffer.as_ref());
                assert_eq!(libc::mprotect(pages, room, access), 0);
            }
            Self { first: mapping.add(page + slack).cast(), stride, mapping, length }
        }
    }
}

impl Drop for Fenced {
    fn drop(&mut self) {
        // SAFETY: the mapping is ours.
        unsafe { libc::munmap(self.mapping, self.length) };
    }
}
