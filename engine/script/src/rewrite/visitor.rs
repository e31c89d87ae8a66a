//! Which edit each kind of statement and expression gets.

use full_moon::ast::{self, BinOp, Expression, FunctionArgs, Stmt, Var};
use full_moon::node::Node;
use full_moon::tokenizer::{Token, TokenType};
use full_moon::visitors::Visitor;

use super::rewriter::{Block, Edit, Function, Rewriter};
use super::syntax::{RESERVED, end, is_loop, line, name, start};

/// A block of at least this many tokens is charged a step for each half as many.
const LONG_BLOCK: usize = 128;
/// Up to this many are taken by an empty loop, which is quicker than a call.
const FEW_STEPS: usize = 6;

impl Visitor for Rewriter {
    fn visit_token(&mut self, token: &Token) {
        if !token.token_type().is_trivia() {
            self.token_ends.push(token.end_position().bytes());
            if let Some(block) = self.blocks.last_mut() {
                block.tokens += 1;
            }
        }
        if matches!(token.token_type(), TokenType::Identifier { identifier } if identifier.starts_with("__mk"))
            && !self.options.prepared
        {
            self.refuse(token, RESERVED);
        }
    }

    fn visit_block(&mut self, block: &ast::Block) {
        if let Some(header) = self.lines.last().filter(|_| self.options.traced)
            && let Some(first) = block.start_position()
        {
            let text = format!(
                "do __mk_passed({}, true) end ",
                header.map_or("nil".into(), |line| line.to_string())
            );
            self.edits.push(Edit { at: first.bytes(), order: 0, text, skip: 0 });
        }
        self.blocks.push(Block { locals: self.locals.len(), ..Block::default() });
        if let Some((_, names)) = self.entering.pop_if(|(owner, _)| std::ptr::eq(*owner, block)) {
            self.declare(names);
        }
    }

    fn visit_block_end(&mut self, block: &ast::Block) {
        let Some(Block { locals, tokens }) = self.blocks.pop() else { return };
        self.locals.truncate(locals);
        if tokens >= LONG_BLOCK {
            let text = match 2 * tokens / LONG_BLOCK {
                steps @ ..=FEW_STEPS => format!("for __mk_turn = __mk_one, {steps} do end "),
                steps => format!("do __mk_charge({steps}) end "),
            };
            self.edits.push(Edit { at: start(block), order: 0, text, skip: 0 });
        } else if let Some(outer) = self.blocks.last_mut() {
            outer.tokens += tokens;
        }
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        self.functions.push(Function { start: start(body.block()), marked: false });
        self.lines.push(None);
        // Its tokens count where it is called, and not where it is made.
        self.blocks.push(Block { locals: self.locals.len(), ..Block::default() });
        let names = body.parameters().iter().filter_map(|parameter| match parameter {
            ast::Parameter::Name(token) => Some(name(token)),
            _ => None,
        });
        let receiver = std::mem::take(&mut self.next_is_method).then(|| "self".to_owned());
        self.entering.push((body.block(), names.chain(receiver).collect()));
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.functions.pop();
        self.lines.pop();
        self.blocks.pop();
    }

    fn visit_local_assignment_end(&mut self, assignment: &ast::LocalAssignment) {
        self.declare_with_aliases(assignment);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if self.options.traced
            && !matches!(statement, Stmt::TypeDeclaration(_) | Stmt::ExportedTypeDeclaration(_))
        {
            self.close(end(statement), format!("do __mk_passed({}) end ", line(statement)));
        }
        self.lines.push(Some(line(statement)));
        if self.options.keeps_frames {
            self.keep_frames(statement);
        }
        self.loops += usize::from(is_loop(statement));
        match statement {
            Stmt::LocalAssignment(assignment) if !assignment.expressions().is_empty() => {
                self.name_locals(statement, assignment.names().iter());
            }
            Stmt::Assignment(assignment) => {
                let targets: Vec<_> = assignment.variables().iter().collect();
                let names = targets
                    .iter()
                    .filter_map(|each| if let Var::Name(token) = each { Some(token) } else { None });
                self.name_locals(statement, names);
                self.guard_statement(start(assignment), &targets);
            }
            Stmt::CompoundAssignment(assignment) => match assignment.compound_operator() {
                ast::CompoundOp::CaretEqual(token) => self.expand_power(assignment, token),
                _ => self.guard_statement(start(assignment), &[assignment.lhs()]),
            },
            Stmt::LocalFunction(function) => {
                self.declare([name(function.name())]);
                self.name_locals(statement, [function.name()].into_iter());
            }
            Stmt::FunctionDeclaration(function) => {
                let path = function.name();
                self.next_is_method = path.method_name().is_some();
                let parts: Vec<_> = path.names().iter().chain(path.method_name()).collect();
                if let [only] = parts[..] {
                    self.guard_local(start(function), only);
                } else if let [table @ .., _] = &parts[..] {
                    let table = table.iter().map(|part| name(part)).collect::<Vec<_>>().join(".");
                    self.open(start(function), format!("__mk_write({table}, {}) ", line(function)), 0);
                }
            }
            Stmt::NumericFor(header) => {
                self.entering.push((header.block(), vec![name(header.index_variable())]))
            }
            Stmt::GenericFor(header) => {
                self.entering.push((header.block(), header.names().iter().map(name).collect()));
                if !self.is_ipairs(header) && !self.loop_in_order(header) {
                    self.open(start(header.expressions()), "__mk_each(", 0);
                    self.close(start(header.do_token()), ")");
                }
            }
            _ => {}
        }
    }

    fn visit_stmt_end(&mut self, statement: &Stmt) {
        self.lines.pop();
        self.loops -= usize::from(is_loop(statement));
    }

    fn visit_expression(&mut self, expression: &Expression) {
        let Expression::BinaryOperator { lhs, binop, rhs } = expression else { return };
        match binop {
            BinOp::TwoEqual(_) | BinOp::TildeEqual(_) => {
                self.test_for_keys(lhs, rhs);
                self.test_for_keys(rhs, lhs);
            }
            BinOp::Caret(token) => {
                self.open(start(lhs), "__mk_pow(", 0);
                self.open(start(token), ",", 1);
                self.close(end(rhs), ")");
            }
            _ => {}
        }
    }

    fn visit_function_args(&mut self, arguments: &FunctionArgs) {
        if let FunctionArgs::TableConstructor(table) = arguments {
            self.close(end(table.braces()), ")");
            self.bare_arguments.push((start(table.braces()), self.count));
        }
    }

    fn visit_table_constructor(&mut self, table: &ast::TableConstructor) {
        self.open(start(table.braces()), "__mk_new(", 0);
        self.close(end(table.braces()), ")");
    }
}
