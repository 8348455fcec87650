//! Each rule of the engine, played through the campaign.
