//! A wrong setting, told in one line that names it and shows a right value.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

/// Prints the error, or the help that was asked for, and exits.
pub fn exit(error: &clap::Error, command: &Command) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let text = one_line(error, command).unwrap_or_else(|| error.render().to_string());
    eprintln!("{}", hide_passwords(text.trim_end()));
    std::process::exit(error.exit_code());
}

/// `None` for anything but a bad value of one of the server's settings.
fn one_line(error: &clap::Error, command: &Command) -> Option<String> {
    matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue).then_some(())?;
    let named = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = named.split(' ').next()?;
    let arg = command.get_arguments().find(|arg| arg.get_long() == flag.strip_prefix("--"))?;
    let value = error.get(ContextKind::InvalidValue)?.to_string();
    let why = match (std::error::Error::source(error), error.get(ContextKind::ValidValue)) {
        (Some(cause), _) => cause.to_string(),
        (None, Some(choices)) if !value.is_empty() => format!("the choices are {choices}"),
        (None, _) => "it needs a value".into(),
    };
    let example = example(arg).filter(|_| !why.contains("such as"));
    let example = example.map(|value| format!("; for example, {flag} {value}")).unwrap_or_default();
    Some(format!(
        "error: {flag} ({}) cannot be {value:?}: {why}{example}",
        arg.get_env()?.display()
    ))
}

fn example(arg: &Arg) -> Option<String> {
    let by_kind = || match arg.get_value_names()?.first()?.as_str() {
        "ADDR" => Some("127.0.0.1:9002".into()),
        "DAYS" => Some("90".into()),
        "DIR" => Some("/var/lib/kickabout".into()),
        _ => None,
    };
    arg.get_default_values().first().map(|value| value.display().to_string()).or_else(by_kind)
}

/// A database's URL may have been given in the wrong place.
fn hide_passwords(text: &str) -> String {
    let hide = |line: &str| match line.find("://").zip(line.rfind('@')) {
        Some((scheme, at)) if scheme < at => format!("{}://…{}", &line[..scheme], &line[at..]),
        _ => line.split_once("password=").map_or(line.into(), |(start, _)| format!("{start}…")),
    };
    text.lines().map(hide).collect::<Vec<_>>().join("\n")
}
