//! The `spielheft` program, which is the library's command line.

/// Typst spends a sixth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    spielheft::run(std::env::args_os())
}
