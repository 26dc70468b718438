//! The standard allocator, made to grow the module's memory in large steps.
//!
//! Left alone it grows by just what each request needs, and V8 may collect all garbage at every
//! growth, which can take longer than the count itself.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use wasm_bindgen::prelude::wasm_bindgen;

const PAGE: usize = 1 << 16;
const MOST_SPARE: usize = 128 << 20;

#[global_allocator]
static ALLOCATOR: GrowingAhead = GrowingAhead;

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct GrowingAhead;

/// Whether the latest allocation failed. That ends in a trap, which says nothing of its cause.
#[wasm_bindgen(js_name = __ranOutOfMemory)]
pub fn ran_out_of_memory() -> bool {
    HAS_FAILED.load(Relaxed)
}

fn noted(block: *mut u8) -> *mut u8 {
    HAS_FAILED.store(block.is_null(), Relaxed);
    block
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for GrowingAhead {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let pages = memory_size(0);
        let block = unsafe { System.alloc(layout) };
        if memory_size(0) > pages {
            // Memory never shrinks, so what this takes stays free for later requests. Until then
            // it is untouched, and costs address space alone.
            let spare = Layout::array::<u8>(pages.min(MOST_SPARE / PAGE) * PAGE).unwrap_or(layout);
            // SAFETY: the size is not zero, and the block is freed with the layout it was made with.
            unsafe {
                let block = std::hint::black_box(System.alloc(spare));
                if !block.is_null() {
                    System.dealloc(block, spare);
                }
            }
        }
        noted(block)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        noted(unsafe { System.realloc(block, layout, size) })
    }
}
