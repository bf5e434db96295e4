//! `spielheft odds`: exact figures, or why there are none.

use serde::Serialize;

use super::context::Context;
use super::figures;
use super::output::File;
use super::output_args::{Format, OutputArgs};
use super::table::{TableArgs, ThreadArgs, Timed};
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::odds::{Page, TEMPLATE};
use crate::render;
use crate::sim::{Advice, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    table: TableArgs,
    /// Print best play as tables; without --policy, best-win for two sides and else best-score
    #[arg(long)]
    strategy: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Odds {
    #[serde(flatten)]
    report: Timed<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strategy: Option<Vec<Advice>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    files: Vec<File>,
}

pub fn run(mut args: Args, context: &Context) -> Result<()> {
    let wants_page = args.output.output.is_some() || args.output.format.is_some();
    let format = args.output.format(&Format::PAGED)?;
    let (game, mut table) = (args.table.game(context)?, None);
    if args.strategy && args.table.policy.is_empty() {
        let sides = game
            .seating(args.table.players.unwrap_or(game.definition.players.min))?
            .sides
            .len();
        args.table.policy.push(if sides == 2 {
            Policy::BestWin
        } else {
            Policy::BestScore
        });
    }
    if args.strategy
        && !args
            .table
            .policy
            .iter()
            .any(|policy| matches!(policy, Policy::BestScore | Policy::BestWin))
    {
        return Err(Diagnostic::error(
            Code::BadPolicy,
            "`--strategy` prints best play, and no seat plays best",
        )
        .hint("use `--policy best-score` or `best-win`, or leave `--policy` out"));
    }
    let report = args.threads.run(|| {
        let table = table.insert(args.table.seat(&game)?);
        args.table.with_budget(|budget| table.odds(budget))
    })?;
    let table = table.expect("the report came from it");
    let (strategy, mut output) = (args.strategy.then(|| table.strategy()), args.output.start());
    if wants_page {
        let files = &context.catalogue.files;
        let page = Page::new(
            files,
            &table,
            &report.result,
            strategy.as_deref(),
            &context.paper_langs()?,
        )?;
        let pages = render::lay_out(files, TEMPLATE, &page, &args.output.print())?;
        output.add_pages(&format!("{}-odds", game.name()), format, &pages)?;
    }
    let odds = Odds {
        report,
        strategy,
        files: output.write()?,
    };
    context.print(&odds, || {
        let words = figures::words(
            context,
            &table,
            &odds.report.result,
            odds.strategy.as_deref(),
        )?;
        Ok(words + "\n" + &File::list(&odds.files, context)?)
    })
}
