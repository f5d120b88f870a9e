//! Which versions of Node can build the page.

/// The `engines` of Vite and Rolldown, the strictest of the packages.
pub const NEEDED: &str = "Node.js 20.19 or a later 20, or 22.12 or newer";

/// Takes what `node --version` prints.
pub fn is_supported(version: &str) -> bool {
    let mut parts = version.trim().trim_start_matches('v').split('.').map(str::parse::<u32>);
    let (Some(Ok(major)), Some(Ok(minor))) = (parts.next(), parts.next()) else { return false };
    (major == 20 && minor >= 19) || (major, minor) >= (22, 12)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_versions_between_20_and_22_12_are_refused() {
        for version in ["v20.19.0", "v20.20.2\n", "v22.12.0", "v23.0.0", "v100.1.0"] {
            assert!(is_supported(version), "{version} is among {NEEDED}");
        }
        for version in ["v18.20.8", "v20.18.3", "v21.7.3", "v22.0.0", "v22.11.0", "v22", "", "?"] {
            assert!(!is_supported(version), "{version} is not among {NEEDED}");
        }
    }

    #[test]
    fn the_rule_is_that_of_the_packages() {
        let engines = r#""node": "^20.19.0 || >=22.12.0""#;
        assert!(include_str!("package.json").contains(engines));
        for package in ["vite", "rolldown"] {
            let lock = include_str!("package-lock.json");
            let (_, entry) = lock.split_once(&format!(r#""node_modules/{package}": "#)).unwrap();
            let asked = entry.lines().find(|line| line.contains(r#""node": "#)).unwrap();
            assert_eq!(asked.trim(), engines, "{package}");
        }
    }
}
