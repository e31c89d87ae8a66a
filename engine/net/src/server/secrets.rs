//! Drawing and comparing tokens and passwords.

use crate::refusal::Refusal;

/// Compares digests, so that the time it takes says nothing of the secret.
pub(super) fn same_secret(ours: &str, theirs: &str) -> bool {
    use sha2::{Digest, Sha256};
    Sha256::digest(ours) == Sha256::digest(theirs)
}

/// 128 bits from the system.
pub(super) fn random() -> Result<u128, Refusal> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| format!("The server has no random numbers: {error}"))?;
    Ok(u128::from_le_bytes(bytes))
}
