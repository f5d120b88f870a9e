//! Columns for a terminal.

use unicode_width::UnicodeWidthStr;

/// Pads by width on the screen, where 語 takes two cells. No cell can send the terminal a command.
pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let harmless = |cell: String| cell.replace(char::is_control, " ");
    let rows: Vec<_> =
        [header.map(String::from)].into_iter().chain(rows.map(|row| row.map(harmless))).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_combining_and_control_characters_keep_the_columns() {
        let rows = ["日本語", "e\u{301}", "🏐", "\u{1b}[2J"].map(|name| [name.into(), "1".into()]);
        let expected = "NAME    N\n日本語  1\ne\u{301}       1\n🏐      1\n [2J    1";
        assert_eq!(table(["NAME", "N"], rows.into_iter()), expected);
    }
}
