//! Room for full_moon, which recurses as deep as the source nests.

/// Luau refuses nesting past 1,000 levels; the rewriter's parser needs this much stack to get that far.
const PARSER_STACK: usize = 256 << 20;

/// Runs the parser on a thread with enough stack, and waits for it.
pub(crate) fn with_parser_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(PARSER_STACK).spawn_scoped(scope, work);
        thread
            .expect("the system can start a thread")
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
