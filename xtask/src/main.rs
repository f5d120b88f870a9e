//! Development tasks: `cargo xtask test` and `cargo xtask wasm`.

mod browser;
mod shell;
mod stamp;
mod test;
mod toolchain;
mod wasm;

use std::process::ExitCode;

const USAGE: &str = "Usage: cargo xtask TASK

  test   Run every check and test, and fetch what they need
  wasm   Rebuild frontend/src/generated from the Rust sources";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run(),
        ["wasm"] => wasm::run(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
