//! `cargo xtask dist`: the release archive for this machine's target.

pub mod check;
mod checksums;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::scratch::Scratch;
use crate::shell::{self, command, root};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// `.dockerignore` is for building the image from the archive.
const SHIPPED: [&str; 9] = [
    "deploy",
    "k8s",
    "docs",
    "games/*/README.md",
    "README.md",
    "CONTRIBUTING.md",
    "SECURITY.md",
    "LICENSE-*",
    ".dockerignore",
];
/// Each under the name that its shell looks for.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "kickabout.bash"),
    ("zsh", "_kickabout"),
    ("fish", "kickabout.fish"),
    ("powershell", "_kickabout.ps1"),
    ("elvish", "kickabout.elv"),
];
/// `tar -a` goes by it. Windows' own `tar` writes zip files too.
const FORMAT: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

struct Archive {
    path: PathBuf,
    /// The one folder in it.
    folder: String,
}

pub fn run() -> Result<()> {
    println!("{}", build()?.path.display());
    Ok(())
}

fn build() -> Result<Archive> {
    let triple = shell::read(&mut command("rustc", &["--print", "host-tuple"]))?;
    let folder = format!("kickabout-{VERSION}-{}", triple.trim());
    let stage = Scratch::new("dist")?;
    gather(&shell::server()?, &stage.path().join(&folder))?;

    let (out, file) = (shell::target_folder()?.join("dist"), format!("{folder}.{FORMAT}"));
    fs::create_dir_all(&out)?;
    let path = out.join(&file);
    let mut tar = command("tar", &["-a", "-cf"]);
    tar.arg(&path).current_dir(stage.path());
    if cfg!(target_os = "linux") {
        // Unpacked by root, the files would otherwise belong to whoever has the builder's user id.
        tar.args(["--owner=0", "--group=0", "--numeric-owner", "--mode=go-w,a+rX"]);
    }
    shell::run(tar.arg(&folder))?;
    checksums::write(&out, &[file])?;
    Ok(Archive { path, folder })
}

fn gather(binary: &Path, folder: &Path) -> Result<()> {
    // Only tracked files, so that no `.env` or secret of an operator's is shipped.
    let tracked =
        shell::read(command("git", &["ls-files", "-z", "--error-unmatch"]).args(SHIPPED))?;
    let mut files: Vec<String> = tracked.split_terminator('\0').map(String::from).collect();
    for file in &files {
        copy(&root().join(file), &folder.join(file))?;
    }
    copy(binary, &folder.join(binary_name()))?;
    files.push(binary_name());
    fs::create_dir(folder.join("completions"))?;
    for (name, file) in COMPLETIONS {
        let file = format!("completions/{file}");
        fs::write(folder.join(&file), shell::read(&mut command(binary, &["completions", name]))?)?;
        files.push(file);
    }
    checksums::write(folder, &files)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}

fn binary_name() -> String {
    format!("kickabout{}", env::consts::EXE_SUFFIX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_file_names_the_images_tag_and_it_is_this_version() -> Result<()> {
        let tags = ["grep", "--no-line-number", "-E", r"newTag:|kickabout:[0-9]+\."];
        let expected = format!("k8s/example/kustomization.yaml:    newTag: {VERSION}\n");
        assert_eq!(shell::read(command("git", &tags).args(["deploy", "k8s", "docs"]))?, expected);
        Ok(())
    }
}
