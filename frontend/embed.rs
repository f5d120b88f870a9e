//! The web page, as `build.rs` built it.

use kickabout_game::Asset;

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_the_script_that_it_names_are_embedded() {
        let index = asset("index.html").unwrap();
        assert_eq!(index.content_type, "text/html; charset=utf-8");
        let html = std::io::read_to_string(flate2::read::GzDecoder::new(index.gzip)).unwrap();
        let script = html.split('"').find(|part| part.ends_with(".js")).unwrap();
        let script = asset(script.trim_start_matches("./")).unwrap();
        assert_eq!(script.content_type, "text/javascript; charset=utf-8");
        assert!(asset("package.json").is_none());
    }
}
