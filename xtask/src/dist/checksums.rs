//! A folder's `SHA256SUMS`, in the form that `sha256sum --check` reads.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const LIST: &str = "SHA256SUMS";

pub fn write(folder: &Path, files: &[String]) -> Result<()> {
    let lines = files.iter().map(|file| Ok(format!("{}  {file}\n", sum(&folder.join(file))?)));
    Ok(fs::write(folder.join(LIST), lines.collect::<Result<String>>()?)?)
}

pub fn verify(folder: &Path) -> Result<()> {
    for line in fs::read_to_string(folder.join(LIST))?.lines() {
        let (listed, file) = line.split_once("  ").with_context(|| format!("{LIST} is damaged"))?;
        ensure!(sum(&folder.join(file))? == listed, "{file} does not match its checksum");
    }
    Ok(())
}

fn sum(file: &Path) -> Result<String> {
    let content = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(Sha256::digest(content).iter().map(|byte| format!("{byte:02x}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scratch::Scratch;

    #[test]
    fn the_list_has_the_standard_form_and_catches_a_change() -> Result<()> {
        let scratch = Scratch::new("checksums")?;
        let folder = scratch.path();
        fs::write(folder.join("file"), "abc")?;
        write(folder, &["file".into()])?;
        assert_eq!(
            fs::read_to_string(folder.join(LIST))?,
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  file\n"
        );
        verify(folder)?;
        fs::write(folder.join("file"), "abd")?;
        assert!(verify(folder).is_err());
        Ok(())
    }
}
