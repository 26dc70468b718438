//! The standard allocator, made to grow the module's memory in large steps.
//!
//! By itself it grows the memory by just what each request needs. V8 may run a full garbage
//! collection at every growth, and those can take longer than the count itself.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use wasm_bindgen::prelude::wasm_bindgen;

const PAGE: usize = 1 << 16;
const MAX_SPARE: usize = 128 << 20;

#[global_allocator]
static ALLOCATOR: GrowingAhead = GrowingAhead;

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct GrowingAhead;

/// Whether the latest allocation failed. JavaScript asks this after a trap, which gives no cause.
#[wasm_bindgen(js_name = __ranOutOfMemory)]
pub fn ran_out_of_memory() -> bool {
    HAS_FAILED.load(Relaxed)
}

/// Records whether an allocation failed, and passes its result on.
fn record_failure(block: *mut u8) -> *mut u8 {
    HAS_FAILED.store(block.is_null(), Relaxed);
    block
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for GrowingAhead {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let pages = memory_size(0);
        let block = unsafe { System.alloc(layout) };
        if memory_size(0) > pages {
            // The memory has just grown, so double it by allocating a spare block and freeing that.
            // Wasm memory never shrinks, and untouched pages cost only address space.
            let spare = Layout::array::<u8>(pages.min(MAX_SPARE / PAGE) * PAGE).unwrap_or(layout);
            // SAFETY: the size is not zero, and the block is freed with the layout it was made with.
            unsafe {
                let block = std::hint::black_box(System.alloc(spare));
                if !block.is_null() {
                    System.dealloc(block, spare);
                }
            }
        }
        record_failure(block)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        record_failure(unsafe { System.realloc(block, layout, size) })
    }
}
