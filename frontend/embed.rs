//! The web page, as `build.rs` built it.

#[derive(Debug)]
pub struct Asset {
    /// With no leading slash: `index.html`, or `assets/index-HASH.js`.
    pub path: &'static str,
    pub content_type: &'static str,
    pub gzip: &'static [u8],
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}

// Cargo runs no tests of a build script, so its module is tested from here.
#[cfg(test)]
mod node;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_the_script_that_it_names_are_embedded() {
        let index = asset("index.html").unwrap();
        assert_eq!(index.content_type, "text/html; charset=utf-8");
        let html = std::io::read_to_string(flate2::read::GzDecoder::new(index.gzip)).unwrap();
        let script = html.split('"').find(|part| part.ends_with(".js")).unwrap();
        let script = asset(script.trim_start_matches('/')).unwrap();
        assert_eq!(script.content_type, "text/javascript; charset=utf-8");
        assert!(asset("package.json").is_none());
    }
}
