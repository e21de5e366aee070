//! Recursive descent over the tokens. There is no syntax tree: each rule hands its operation to the builder.
//!
//! ```text
//! line     = name "=" sum
//! sum      = ["+"] product {"+" product}
//! product  = power {("*" | "/") power}
//! power    = (name | integer | "(" sum ")") ["^" exponent]
//! exponent = integer | "(" "2" "^" (integer | counter) ")"
//! ```

use tauscope_arith::{Position, Problem, Result};

use super::NESTING_LIMIT;
use super::builder::{Builder, Term};
use super::lexer::{Token, problem};
use crate::Graph;

struct Parser<'a> {
    tokens: Vec<(Token, Position)>,
    next: usize,
    depth: usize,
    builder: Builder<'a>,
}

pub(super) fn parse(tokens: Vec<(Token, Position)>, builder: Builder) -> Result<Graph> {
    let mut parser = Parser { tokens, next: 0, depth: 0, builder };
    while parser.next < parser.tokens.len() {
        parser.line().map_err(|problem| problem.at(parser.tokens[parser.next].1))?;
        parser.next += 1;
    }
    parser.builder.finish()
}

impl Parser<'_> {
    fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    fn take(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        self.next += usize::from(found);
        found
    }

    fn take_symbol(&mut self, symbol: char) -> bool {
        self.take(&Token::Symbol(symbol))
    }

    fn unexpected(&self, wanted: &str, mend: &str) -> Problem {
        let found = match self.peek() {
            Token::Name(name) => Problem::quote(name),
            Token::Number(value) => value.to_string(),
            Token::Symbol(symbol) => format!("\"{symbol}\""),
            Token::EndOfLine => "the end of the line".into(),
        };
        problem(format!("Expected {wanted}, but found {found}."), mend)
    }

    /// Reads up to the end of the line, and stops on it.
    fn line(&mut self) -> Result<()> {
        const MEND: &str = "Write each line like A = Y1 + y2*Z1^2.";
        let name = match self.peek() {
            Token::EndOfLine => return Ok(()),
            Token::Name(name) => name.clone(),
            _ => return Err(self.unexpected("a name", MEND)),
        };
        self.next += 1;
        if !self.take_symbol('=') {
            return Err(self.unexpected("\"=\"", MEND));
        }
        let term = self.sum()?;
        if *self.peek() != Token::EndOfLine {
            return Err(self.unexpected("an operator", "Write a product with *, and match the parentheses."));
        }
        self.builder.assign(&name, term)
    }

    fn sum(&mut self) -> Result<Term> {
        self.take_symbol('+');
        let mut sum = self.product()?;
        while self.take_symbol('+') {
            let term = self.product()?;
            sum = self.builder.add(sum, term)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Term> {
        let mut product = self.power()?;
        loop {
            let factor = if self.take_symbol('*') {
                self.power()?
            } else if self.take_symbol('/') {
                let divisor = self.power()?;
                self.builder.invert(divisor)?
            } else {
                return Ok(product);
            };
            product = self.builder.multiply(product, factor)?;
        }
    }

    fn power(&mut self) -> Result<Term> {
        let base = self.atom()?;
        if !self.take_symbol('^') {
            return Ok(base);
        }
        let malformed =
            |parser: &Self| parser.unexpected("an exponent", "Write a power like x^3 or x^(2^5).");
        if let Token::Number(exponent) = *self.peek() {
            self.next += 1;
            return self.builder.power(base, exponent);
        }
        if !(self.take_symbol('(') && self.take(&Token::Number(2)) && self.take_symbol('^')) {
            return Err(malformed(self));
        }
        let power = match self.peek().clone() {
            Token::Number(times) => self.builder.square(base, times)?,
            Token::Name(counter) => self.builder.square_by_counter(base, &counter)?,
            _ => return Err(malformed(self)),
        };
        self.next += 1;
        self.close().map(|()| power)
    }

    fn close(&mut self) -> Result<()> {
        if self.take_symbol(')') { Ok(()) } else { Err(self.unexpected("\")\"", "Close the parenthesis.")) }
    }

    fn atom(&mut self) -> Result<Term> {
        let term = match self.peek().clone() {
            Token::Name(name) => self.builder.look_up(&name)?,
            Token::Number(value) if value % 2 == 0 => Term::Zero,
            Token::Number(_) => Term::One,
            Token::Symbol('(') => return self.group(),
            _ => return Err(self.unexpected("a value", "Put a name, an integer or a parenthesis here.")),
        };
        self.next += 1;
        Ok(term)
    }

    fn group(&mut self) -> Result<Term> {
        if self.depth == NESTING_LIMIT {
            let cause = format!("Parentheses nest more than {NESTING_LIMIT} deep.");
            return Err(problem(cause, "Give an inner part a line of its own."));
        }
        (self.next, self.depth) = (self.next + 1, self.depth + 1);
        let term = self.sum()?;
        self.depth -= 1;
        self.close().map(|()| term)
    }
}
