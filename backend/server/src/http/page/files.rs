//! The page's files, which are embedded compressed. tower-http chooses the encoding, and keeps to the
//! methods and ranges.

use std::future::{Ready, ready};
use std::io::{self, Cursor, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kickabout_game::{Asset, Game, Registry};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, File, Metadata};

use crate::http::App;
use crate::http::error::{HttpError, not_found, wrong_method};

pub async fn serve(State(app): State<Arc<App>>, request: Request) -> Result<Response, HttpError> {
    let path = request.uri().path().trim_start_matches('/');
    if let Some(logo) = app.site.logo.as_ref().filter(|_| ["icon.svg", "icon.png"].contains(&path))
        && request.method().is_safe()
    {
        let headers =
            [(header::CONTENT_TYPE, logo.content_type), (header::CACHE_CONTROL, "max-age=3600")];
        return Ok((headers, logo.bytes.clone()).into_response());
    }
    let outside = || of_games(&app.games).find(|asset| asset.path == path);
    let asset = kickabout_page::asset(path).or_else(outside);
    let asset = asset.ok_or_else(not_found)?;
    // The names under assets/ hold a hash of their content.
    let is_hashed = path.starts_with("assets/");
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let mut files =
        ServeDir::with_backend("", Embedded(asset)).precompressed_gzip().precompressed_br();

    let response = files.try_call(request).await.map_err(|_| not_found())?.map(Body::new);
    Ok(match response.status() {
        StatusCode::METHOD_NOT_ALLOWED => {
            ([(header::ALLOW, "GET,HEAD")], wrong_method().await).into_response()
        }
        status if status.is_success() => (headers, response).into_response(),
        _ => response,
    })
}

pub fn of_games(games: &Registry) -> impl Iterator<Item = &'static Asset> {
    games.iter().filter_map(Game::page).flat_map(|page| page.assets)
}

pub fn unpack(asset: &Asset) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(asset.gzip).read_to_end(&mut plain).map(|_| plain)
}

/// A folder of one file, with its `.gz` and its `.br`.
#[derive(Clone)]
struct Embedded(&'static Asset);

impl Embedded {
    fn packed(&self, path: &Path) -> Option<&'static [u8]> {
        match path.extension()?.to_str()? {
            "gz" => Some(self.0.gzip),
            "br" => Some(self.0.brotli),
            _ => None,
        }
    }
}

impl Backend for Embedded {
    type File = Content;
    type Metadata = Length;
    type OpenFuture = Ready<io::Result<Content>>;
    type MetadataFuture = Ready<io::Result<Length>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let bytes = match self.packed(&path) {
            Some(bytes) => Ok(Bytes::from_static(bytes)),
            None => unpack(self.0).map(Bytes::from),
        };
        ready(bytes.map(|bytes| Content(Cursor::new(bytes))))
    }

    /// Asked in every request, so nothing is unpacked: gzip ends with the plain length.
    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let plain = self.0.gzip.last_chunk().map_or(0, |&end| u32::from_le_bytes(end) as usize);
        ready(Ok(Length(self.packed(&path).map_or(plain, <[u8]>::len))))
    }
}

struct Content(Cursor<Bytes>);

impl File for Content {
    type Metadata = Length;
    type MetadataFuture<'a> = Ready<io::Result<Length>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(Length(self.0.get_ref().len())))
    }
}

struct Length(usize);

impl Metadata for Length {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn len(&self) -> u64 {
        self.0 as u64
    }
}

impl AsyncRead for Content {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(cx, into)
    }
}

impl AsyncSeek for Content {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(cx)
    }
}
