//! The page's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    tallow::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Tallow runs in a browser. Start it with scripts/serve.");
}
