//! Files for the browser, as a build script left them.

#[derive(Debug)]
pub struct Asset {
    /// With no leading slash: `index.html`, or `assets/index-HASH.js`.
    pub path: &'static str,
    pub content_type: &'static str,
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

/// What an outside game brings to the page.
#[derive(Debug)]
pub struct Page {
    /// The path of the asset to import.
    pub entry: &'static str,
    pub assets: &'static [Asset],
    /// Why it has no WebAssembly, if it has none.
    pub lack: Option<&'static str>,
}
