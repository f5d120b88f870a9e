fn main() -> std::process::ExitCode {
    kickabout::run(kickabout::games())
}
