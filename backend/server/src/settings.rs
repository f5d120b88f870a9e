//! What an operator sets, by flag or variable.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use kickabout_core::limits::LimitSetting;
use kickabout_store::Location;
use kickabout_transport::udp::Advertise;
use kickabout_transport::udp::webtransport::MAX_CERTIFICATE_SECONDS;
use reqwest::Url;

use crate::cluster::PeerAddress;
use crate::http::{SignIn, Site, TrustedProxy};
use crate::telemetry::LogFormat;
use crate::webhooks::WebhookSecret;

#[derive(Args)]
pub struct ServeArgs {
    /// The address for HTTP, /ws, /.wrtc and /.wt
    #[arg(long, env = "KICKABOUT_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:9001")]
    pub(crate) listen: SocketAddr,

    /// The address for all play over UDP, or "off" to serve the WebSocket alone
    #[arg(long, env = "KICKABOUT_UDP", value_name = "ADDR|off", default_value = "0.0.0.0:10000")]
    pub(crate) udp: UdpSetting,

    /// Where browsers are told to send UDP; repeatable [default: this machine's addresses]
    #[arg(long, env = "KICKABOUT_ADVERTISE", value_name = "HOST[:PORT]", value_delimiter = ',')]
    pub(crate) advertise: Vec<Advertise>,

    /// "on" offers WebTransport too, on the same UDP port, where a player costs less CPU
    #[arg(
        long,
        env = "KICKABOUT_WEBTRANSPORT",
        value_name = "on|off",
        default_value = "off",
        action = clap::ArgAction::Set,
        value_parser = clap::builder::BoolishValueParser::new(),
        hide_possible_values = true
    )]
    pub(crate) webtransport: bool,

    /// How long each of WebTransport's self-signed certificates is used
    #[arg(
        long,
        env = "KICKABOUT_CERTIFICATE_SECONDS",
        value_name = "SECONDS",
        default_value_t = MAX_CERTIFICATE_SECONDS,
        value_parser = clap::value_parser!(u64).range(1..=MAX_CERTIFICATE_SECONDS)
    )]
    pub(crate) certificate_seconds: u64,

    /// A proxy whose X-Forwarded headers are believed, or "private" for all private ranges; repeatable
    #[arg(long, env = "KICKABOUT_TRUSTED_PROXY", value_name = "ADDR|CIDR", value_delimiter = ',')]
    pub(crate) trusted_proxy: Vec<TrustedProxy>,

    #[command(flatten)]
    pub(crate) site: Site,

    #[command(flatten)]
    pub(crate) sign_in: SignIn,

    /// On PostgreSQL, where other pods reach this one [default: --listen, or the address that faces the database]
    #[arg(long, env = "KICKABOUT_PEER_ADDR", value_name = "ADDR")]
    pub(crate) peer_addr: Option<PeerAddress>,

    /// On PostgreSQL, how long a silent pod keeps its rooms; give every pod the same
    #[arg(
        long,
        env = "KICKABOUT_LEASE_SECONDS",
        value_name = "SECONDS",
        default_value_t = 15,
        value_parser = clap::value_parser!(u32).range(3..=300)
    )]
    pub(crate) lease_seconds: u32,

    /// An address that serves /metrics with no token [default: none]
    #[arg(long, env = "KICKABOUT_METRICS_LISTEN", value_name = "ADDR")]
    pub(crate) metrics_listen: Option<SocketAddr>,

    /// How many threads run rooms [default: one for each core, up to 8]
    #[arg(
        long,
        env = "KICKABOUT_THREADS",
        value_name = "N",
        value_parser = clap::value_parser!(u16).range(1..=256)
    )]
    pub(crate) threads: Option<u16>,

    /// The form of the log
    #[arg(long, env = "KICKABOUT_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub(crate) log_format: LogFormat,

    #[command(flatten)]
    pub(crate) storage: StorageArgs,

    /// The admin API's bearer token [default: made at first start, and kept in the data folder]
    #[arg(long, env = "KICKABOUT_ADMIN_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub(crate) admin_token: Option<String>,

    /// "off" lifts every limit that --limit can set, for load tests
    #[arg(
        long,
        env = "KICKABOUT_RATE_LIMITS",
        value_name = "on|off",
        default_value = "on",
        action = clap::ArgAction::Set,
        value_parser = clap::builder::BoolishValueParser::new(),
        hide_possible_values = true
    )]
    pub(crate) rate_limits: bool,

    /// Sets one limit to a number or "off", such as rooms-per-address=50; repeatable
    #[arg(long, env = "KICKABOUT_LIMIT", value_name = "NAME=VALUE", value_delimiter = ',')]
    pub(crate) limit: Vec<LimitSetting>,

    /// "off" allows no quick play and no open rooms, so that only a link leads into a room
    #[arg(
        long,
        env = "KICKABOUT_QUICK_PLAY",
        value_name = "on|off",
        default_value = "on",
        action = clap::ArgAction::Set,
        value_parser = clap::builder::BoolishValueParser::new(),
        hide_possible_values = true
    )]
    pub(crate) quick_play: bool,

    /// How long a room is kept after its last person was connected
    #[arg(
        long,
        env = "KICKABOUT_ROOM_IDLE_MINUTES",
        value_name = "MINUTES",
        default_value_t = 30,
        value_parser = clap::value_parser!(u32).range(1..=10_080)
    )]
    pub(crate) room_idle_minutes: u32,

    /// Delete matches, with their replays, this long after they end [default: keep them]
    #[arg(
        long,
        env = "KICKABOUT_RETENTION_DAYS",
        value_name = "DAYS",
        value_parser = clap::value_parser!(u32).range(1..=36_500)
    )]
    pub(crate) retention_days: Option<u32>,

    /// Make a backup in this folder each day [default: none]
    #[arg(long, env = "KICKABOUT_BACKUP_DIR", value_name = "DIR")]
    pub(crate) backup_dir: Option<PathBuf>,

    /// How many of those to keep
    #[arg(
        long,
        env = "KICKABOUT_BACKUPS_KEPT",
        value_name = "N",
        default_value_t = 7,
        value_parser = clap::value_parser!(u16).range(1..)
    )]
    pub(crate) backups_kept: u16,

    /// Delete a club that nobody has entered for this long [default: keep it]
    #[arg(
        long,
        env = "KICKABOUT_CLUB_IDLE_DAYS",
        value_name = "DAYS",
        value_parser = clap::value_parser!(u32).range(1..=36_500)
    )]
    pub(crate) club_idle_days: Option<u32>,

    /// The address in links that leave the server [default: http://localhost and the port of --listen]
    #[arg(long, env = "KICKABOUT_PUBLIC_URL", value_name = "URL", value_parser = web_url)]
    pub(crate) public_url: Option<Url>,

    /// Post every result, and every event's end, to this URL [default: none]
    #[arg(long, env = "KICKABOUT_WEBHOOK", value_name = "URL", value_parser = web_url, hide_env_values = true)]
    pub(crate) webhook: Option<Url>,

    /// Sign those posts with this, as Standard Webhooks does
    #[arg(
        long,
        env = "KICKABOUT_WEBHOOK_SECRET",
        value_name = "whsec_BASE64",
        hide_env_values = true
    )]
    pub(crate) webhook_secret: Option<WebhookSecret>,

    /// Let clubs' owners post their results to URLs under this one; repeatable [default: none]
    #[arg(long, env = "KICKABOUT_WEBHOOK_ALLOW", value_name = "PREFIX", value_parser = web_url, value_delimiter = ',')]
    pub(crate) webhook_allow: Vec<Url>,
}

fn web_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim()).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("give a whole URL, such as https://example.org/kickabout")
}

#[derive(Args)]
pub struct StorageArgs {
    /// The folder for the database and the admin token [default: the platform's data folder]
    #[arg(long, env = "KICKABOUT_DATA_DIR", value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,

    /// A sqlite: or postgres: URL [default: kickabout.db in the data folder]
    #[arg(long, env = "KICKABOUT_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub(crate) database_url: Option<String>,
}

impl StorageArgs {
    pub(crate) fn location(&self) -> Location {
        Location { data_dir: self.data_dir.clone(), database_url: self.database_url.clone() }
    }
}

#[derive(Clone, Copy)]
pub struct UdpSetting(pub Option<SocketAddr>);

impl std::str::FromStr for UdpSetting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(UdpSetting(None));
        }
        let address = text.parse().map_err(|_| "give an address such as 0.0.0.0:10000, or off")?;
        Ok(UdpSetting(Some(address)))
    }
}
