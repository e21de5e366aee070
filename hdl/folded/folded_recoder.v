// Recodes k into signed digits, one a cycle from the lowest, and then hands them out from the highest.
//
// On a Koblitz curve the base is tau. A first pass divides k by tau m times, which leaves k = d tau^m + r with the
// bits of r stored. Since tau^m acts as 1, the second pass recodes d + r. It adds the bits of r as it reaches them,
// and puts the digits in their place. On other curves the base is 2, and there is only the second pass.
//
// Latency: a cycle for each division and each digit, and one more, in which done_o is high.

`default_nettype none

module folded_recoder #(
  parameter integer W = 163
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire [9:0]   degree_i,
  input  wire         koblitz_i,
  input  wire         a_i,          // with koblitz_i: tau^2 = tau - 2 if a is 1, and -tau - 2 if it is 0
  input  wire         start_i,
  input  wire [W-1:0] k_i,
  output wire         done_o,
  output wire         failed_o,     // with done_o: m is out of range, or k is too wide for its digits to fit
  input  wire         next_i,       // moves to the next digit down; the first call reaches the highest
  output wire         exhausted_o,
  output wire         nonzero_o,
  output wire         negative_o
);
  localparam integer DIGITS = W + 5;

  reg              running_q, reducing_q;
  reg [9:0]        position_q, length_q;
  reg [W+1:0]      d0_q, d1_q;   // d = d0 + d1 tau, in two's complement
  reg [DIGITS-1:0] nonzero_q, negative_q;
  // These only repeat what the registers above hold. To look that up would take most of a cycle, so it is done a
  // cycle ahead.
  reg              vanished_q;        // d is 0
  reg              here_nonzero_q;    // the digit at position_q
  reg              here_negative_q;
  reg              above_nonzero_q;   // the one above it

  // The position as one bit among the digits, and the position below it. position_q itself can be DIGITS.
  wire [DIGITS:0]   one_hot    = {{DIGITS{1'b0}}, 1'b1} << position_q;
  wire [DIGITS-1:0] here       = one_hot[DIGITS-1:0];
  wire [DIGITS-1:0] here_below = one_hot[DIGITS:1];

  // The digit leaves a multiple of the base squared, so that the next one is 0.
  wire odd      = d0_q[0] ^ nonzero_o;
  wire negative = odd && !reducing_q && (d0_q[1] ^ d1_q[0] ^ above_nonzero_q);
  wire carry    = negative || (d0_q[0] && nonzero_o);

  // (d0 + r - digit) / 2 is half + carry. A division by tau adds or subtracts that, and negates it.
  wire [W+1:0] half = {d0_q[W+1], d0_q[W+1:1]};
  wire         minus = koblitz_i && !a_i;
  wire         complete = !reducing_q && vanished_q && (!koblitz_i || position_q >= degree_i);

  wire         ends_first_pass = reducing_q && position_q + 1'b1 == degree_i;
  // The next d is 0 if d1 and half + carry are. That is known without the adders.
  wire         vanishes = d1_q == 0 && (carry ? &half : half == 0);

  assign failed_o    = degree_i < 10'd4 || degree_i > W[9:0] || (!complete && position_q == DIGITS[9:0]);
  assign done_o      = running_q && (complete || failed_o);
  assign exhausted_o = position_q == 0;
  assign nonzero_o   = here_nonzero_q;
  assign negative_o  = here_negative_q;

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      // A start is a reset that takes k and leaves the recoder running.
      running_q  <= rst_ni;
      reducing_q <= rst_ni && koblitz_i;
      d0_q       <= {2'b00, k_i & {W{rst_ni}}};
      d1_q       <= 0;
      position_q <= 0;
      length_q   <= 0;
      nonzero_q  <= 0;
      negative_q <= 0;
    end else if (done_o) begin
      running_q  <= 1'b0;
      position_q <= length_q;
    end else if (running_q) begin
      d0_q       <= d1_q + (half ^ {(W + 2){minus}}) + {{(W + 1){1'b0}}, carry ^ minus};
      d1_q       <= koblitz_i ? ~half + {{(W + 1){1'b0}}, !carry} : {(W + 2){1'b0}};
      nonzero_q  <= odd ? nonzero_q | here : nonzero_q & ~here;
      negative_q <= negative ? negative_q | here : negative_q;
      position_q <= position_q + 1'b1;
      if (odd && !reducing_q) length_q <= position_q + 1'b1;
      if (ends_first_pass) begin
        // The second pass starts at the lowest bit of r.
        reducing_q <= 1'b0;
        position_q <= 0;
      end
    end else if (next_i) begin
      position_q <= position_q - 1'b1;
    end
  end

  // The same cases, for the copies. Above the highest digit there are only zeros.
  always @(posedge clk_i) begin
    if (!rst_ni || start_i || done_o) begin
      here_nonzero_q  <= 1'b0;
      here_negative_q <= 1'b0;
      above_nonzero_q <= 1'b0;
    end else if (running_q) begin
      here_nonzero_q  <= ends_first_pass ? nonzero_q[0] : above_nonzero_q;
      above_nonzero_q <= ends_first_pass ? nonzero_q[1] : |(nonzero_q >> 2 & here);
    end else if (next_i) begin
      here_nonzero_q  <= |(nonzero_q & here_below);
      here_negative_q <= |(negative_q & here_below);
      above_nonzero_q <= here_nonzero_q;
    end
  end

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) vanished_q <= !rst_ni || k_i == 0;
    else if (running_q && !done_o) vanished_q <= vanishes;
  end
endmodule

`default_nettype wire
