//! From tokens to the syntax tree, by recursive descent: each rule of the grammar is a method.
//!
//! ```text
//! line     = name "=" sum
//! sum      = ["+" | "-"] product {("+" | "-") product}
//! product  = power {["*" | "/"] power}
//! power    = atom ["^" exponent]
//! atom     = name | integer | "(" sum ")"
//! exponent = integer | "(" "2" "^" (integer | name) ")"
//! ```

use tauscope_base::{Position, Problem, Result};

use super::lexer::{Token, problem, tokens};
use super::syntax::{Assignment, Exponent, Expression, Factor, Node, Sign};

/// The deepest that parentheses may nest.
pub const NESTING_LIMIT: usize = 64;

struct Parser {
    tokens: Vec<(Token, Position)>,
    next: usize,
    /// The parentheses that are open.
    depth: usize,
}

/// A formula's assignments. A problem carries its line and column.
pub fn parse(text: &str) -> Result<Vec<Assignment>> {
    let mut parser = Parser { tokens: tokens(text)?, next: 0, depth: 0 };
    let mut assignments = Vec::new();
    while parser.next < parser.tokens.len() {
        if !parser.take(&Token::EndOfLine) {
            assignments.push(parser.assignment()?);
        }
    }
    Ok(assignments)
}

/// The two sides of one equation, such as `4 a24 = a+2`.
pub fn parse_equation(text: &str) -> Option<[Expression; 2]> {
    let mut parser =
        Parser { tokens: tokens(text).ok().filter(|tokens| !tokens.is_empty())?, next: 0, depth: 0 };
    let left = parser.sum().ok()?;
    let right = parser.take_symbol('=').then(|| parser.sum().ok())??;
    (*parser.peek() == Token::EndOfLine).then_some([left, right])
}

impl Parser {
    /// No rule takes the end of a line, so within a line there always is a next token.
    fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    fn position(&self) -> Position {
        self.tokens[self.next].1
    }

    /// Moves past the next token if it is this one.
    fn take(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.next += 1;
        }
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
        problem(format!("Expected {wanted}, but found {found}."), mend).at(self.position())
    }

    /// The expression that has been read from `start` up to here.
    fn spanning(&self, start: Position, node: Node) -> Expression {
        Expression { node, start, end: self.position() }
    }

    fn assignment(&mut self) -> Result<Assignment> {
        const MEND: &str = "Write each line like A = Y1 + y2*Z1^2.";
        let Token::Name(name) = self.peek().clone() else { return Err(self.unexpected("a name", MEND)) };
        self.next += 1;
        if !self.take_symbol('=') {
            return Err(self.unexpected("\"=\"", MEND));
        }
        let value = self.sum()?;
        if *self.peek() != Token::EndOfLine {
            return Err(
                self.unexpected("an operator", "Write one assignment a line, and match the parentheses.")
            );
        }
        Ok(Assignment { name, value })
    }

    fn sign(&mut self) -> Option<Sign> {
        if self.take_symbol('+') {
            Some(Sign::Plus)
        } else if self.take_symbol('-') {
            Some(Sign::Minus)
        } else {
            None
        }
    }

    fn sum(&mut self) -> Result<Expression> {
        let start = self.position();
        let first_sign = self.sign().unwrap_or(Sign::Plus);
        let mut terms = vec![(first_sign, self.product()?)];
        while let Some(sign) = self.sign() {
            terms.push((sign, self.product()?));
        }
        if terms.len() == 1 && first_sign == Sign::Plus {
            return Ok(terms.remove(0).1);
        }
        Ok(self.spanning(start, Node::Sum(terms)))
    }

    fn factor(&mut self) -> Option<Factor> {
        if self.take_symbol('*') {
            Some(Factor::Times)
        } else if self.take_symbol('/') {
            Some(Factor::Over)
        } else if matches!(self.peek(), Token::Name(_) | Token::Number(_) | Token::Symbol('(')) {
            Some(Factor::Beside)
        } else {
            None
        }
    }

    fn product(&mut self) -> Result<Expression> {
        let start = self.position();
        let mut factors = vec![(Factor::Times, self.power()?)];
        while let Some(factor) = self.factor() {
            factors.push((factor, self.power()?));
        }
        if factors.len() == 1 {
            return Ok(factors.remove(0).1);
        }
        Ok(self.spanning(start, Node::Product(factors)))
    }

    fn power(&mut self) -> Result<Expression> {
        let start = self.position();
        let base = self.atom()?;
        if !self.take_symbol('^') {
            return Ok(base);
        }
        let exponent = self.exponent()?;
        Ok(self.spanning(start, Node::Power(Box::new(base), exponent)))
    }

    fn exponent(&mut self) -> Result<Exponent> {
        const MEND: &str = "Write a power like x^3 or x^(2^5).";
        if let Token::Number(exponent) = *self.peek() {
            self.next += 1;
            return Ok(Exponent::Integer(exponent));
        }
        let is_power_of_two = self.take_symbol('(') && self.take(&Token::Number(2)) && self.take_symbol('^');
        let exponent = match self.peek().clone() {
            Token::Number(times) if is_power_of_two => Exponent::Squarings(times),
            Token::Name(counter) if is_power_of_two => Exponent::Counted(counter, self.position()),
            _ => return Err(self.unexpected("an exponent", MEND)),
        };
        self.next += 1;
        self.close()?;
        Ok(exponent)
    }

    fn atom(&mut self) -> Result<Expression> {
        let start = self.position();
        let node = match self.peek().clone() {
            Token::Name(name) => Node::Name(name),
            Token::Number(value) => Node::Integer(value),
            Token::Symbol('(') => return self.parenthesized(),
            _ => return Err(self.unexpected("a value", "Put a name, an integer or a parenthesis here.")),
        };
        self.next += 1;
        Ok(self.spanning(start, node))
    }

    fn parenthesized(&mut self) -> Result<Expression> {
        if self.depth == NESTING_LIMIT {
            let cause = format!("Parentheses nest more than {NESTING_LIMIT} deep.");
            return Err(problem(cause, "Give an inner part a line of its own.").at(self.position()));
        }
        self.next += 1;
        self.depth += 1;
        let inner = self.sum()?;
        self.depth -= 1;
        let closing = self.position();
        self.close()?;
        // Nobody writes (A+B)2 for twice a sum. It is what is left of a square that was copied from a page.
        if let Token::Number(exponent) = self.peek()
            && self.position().column == closing.column + 1
        {
            let cause = format!(
                "{exponent} stands right after a parenthesis, as if it had lost its place as a superscript."
            );
            return Err(problem(
                cause,
                format!("Write ^{exponent} for a power, or *{exponent} for a product."),
            )
            .at(self.position()));
        }
        Ok(Expression { end: self.position(), ..inner })
    }

    fn close(&mut self) -> Result<()> {
        if self.take_symbol(')') { Ok(()) } else { Err(self.unexpected("\")\"", "Close the parenthesis.")) }
    }
}
