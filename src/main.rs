fn main() -> std::process::ExitCode {
    spielheft::run(std::env::args_os())
}
