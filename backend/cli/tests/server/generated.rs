//! What is generated from the Rust sources and kept in git must agree with them.

use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_netcode::lab::{LabBytes, LabFigures, LabPicture, LabSetup};
use kickabout_netcode::{Flags, NetStats, Picture, Smoothing};
use kickabout_protocol::{
    Answer, ClientMessage, LiveRoom, MAX_CHAT_CHARACTERS, Offer, OpenRooms, ServerMessage, Ticket,
    TicketRequest,
};
use serde_json::json;

use crate::harness::Server;

#[test]
fn generated_protocol_types_are_fresh() {
    type Wire =
        (ClientMessage, ServerMessage, Offer, Answer, TicketRequest, Ticket, LiveRoom, OpenRooms);
    type Netcode = (Smoothing, Picture<()>, NetStats, LabSetup, LabPicture, LabFigures, LabBytes);
    let presets = Flags::PRESETS.map(|(name, netcode)| json!({"name": name, "netcode": netcode}));
    let text = format!(
        "{}\nexport const MAX_CHAT_CHARACTERS = {MAX_CHAT_CHARACTERS};\n\nexport const PRESETS: Array<Preset> = {};\n",
        Declarations::of::<(Wire, Netcode)>(),
        json!(presets)
    );
    assert_fresh("../../frontend/src/generated/protocol.ts", &text);
}

#[tokio::test]
async fn generated_openapi_document_is_fresh() {
    let server = Server::start(&[]).await;
    let document = server.admin_json("openapi.json").await;
    assert_fresh("../../frontend/src/generated/openapi.json", &format!("{document:#}\n"));
}
