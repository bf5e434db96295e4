//! Finds out whether rules go by the sum of a throw.

use std::ops::Range;

use super::CompiledRules;
use super::op::Op;
use super::operands::{Access, overlap, run};
use super::site::EventSite;

impl CompiledRules {
    /// Returns whether the rules add up the dice of a throw as they fell.
    ///
    /// Where dice can be kept and the rest thrown again, no single throw has a sum that counts.
    pub fn adds_up_throws(&self) -> bool {
        let mut sites = self.environment.event_sites.iter();
        if sites.any(|site| matches!(site, EventSite::Throw { kept: Some(_), .. })) {
            return false;
        }

        // These are the registers that hold a throw, as the code is read from top to bottom.
        let mut throws: Vec<Range<usize>> = Vec::new();
        for (op, _) in self.code.iter() {
            let thrown = match *op {
                Op::Sum { seq, .. } if throws.contains(&run(seq.base, seq.size())) => return true,
                Op::Dice { to, .. } => Some(run(to.base, to.size())),
                Op::CopyMany { to, from, words } if throws.contains(&run(from, words.into())) => {
                    Some(run(to, words.into()))
                }
                _ => None,
            };
            op.visit_runs(|access, written| {
                if access == Access::Write {
                    throws.retain(|throw| !overlap(throw, &written));
                }
            });
            throws.extend(thrown);
        }
        false
    }
}
