//! `kickabout doctor`: does what a player's page does, step by step, and says what stops it.

mod checks;
mod faults;

use std::io::Write;
use std::net::IpAddr;
use std::process::ExitCode;

use self::checks::Examination;

#[derive(clap::Args)]
pub struct DoctorArgs {
    /// The address that players open, such as https://play.example.org
    url: String,

    /// How long each check may take
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = 5,
        value_parser = clap::value_parser!(u64).range(1..=120)
    )]
    timeout: u64,

    /// Connect to this address, and do not look up the URL's name
    #[arg(long, value_name = "IP")]
    resolve: Option<IpAddr>,

    /// Check UDP as a spectator of this room, where a guest may not make one
    #[arg(long, value_name = "CODE")]
    room: Option<String>,
}

pub async fn run(args: DoctorArgs) -> anyhow::Result<ExitCode> {
    let examination = async { Examination::new(args).await?.run().await };
    let Err((check, fault)) = examination.await else { return Ok(ExitCode::SUCCESS) };
    print_line("FAIL", check, &fault.to_string());
    print_line("", "fix:", &fault.fix());
    Ok(ExitCode::FAILURE)
}

/// Some of the text is the server's, and must not send the terminal a command.
fn print_line(verdict: &str, check: &str, text: &str) {
    let text = text.replace(char::is_control, " ");
    let _ = writeln!(std::io::stdout(), "{verdict:<4}  {check:<10}  {text:.500}");
}
