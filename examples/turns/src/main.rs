fn main() -> std::process::ExitCode {
    kickabout::run(kickabout::games().with(game_demo_turns::GAME))
}
