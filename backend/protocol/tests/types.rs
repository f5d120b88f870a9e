#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/types.rs"]
mod types;

#[test]
fn the_pages_types_match_the_rust_ones() {
    let committed = include_str!("../../../frontend/src/generated/protocol.ts");
    assert!(
        committed.lines().eq(types::typescript().lines()),
        "frontend/src/generated/protocol.ts is stale: run `cargo xtask wasm`"
    );
}
