// Turns the plain tau-NAF into one of width WIDTH, whose digits name the points of a table.
//
// Solinas's algorithm takes the digit u that is congruent to the scalar modulo tau^WIDTH, and subtracts the small
// element that u stands for. Neither needs the whole scalar. So r = r0 + r1 tau holds only the next WIDTH plain
// digits, and what the subtractions have carried into them. In each step r loses its digit and is divided by tau,
// and a plain digit enters at its top.
//
// Latency: a cycle for each position, and one more for each nonzero digit. The converter is twice as fast, so its
// digits wait in a queue. With WIDTH = 2 this module is only wires.

`default_nettype none

module tnaf_widener #(
  parameter integer M = 163,
  parameter integer TRACE = 1,
  parameter integer POSITION_BITS = 8,
  // From the digit set.
  parameter integer WIDTH = 2,
  parameter integer REST_BITS = 7,   // of r0 and of r1, in two's complement
  parameter integer TAU = 2,         // the integer that tau is congruent to, modulo tau^WIDTH
  // tau^(WIDTH - 1), as {r1, r0}.
  parameter [2*REST_BITS-1:0] TOP_WEIGHT = 14'h0080,
  // A bit for each point of the table that is infinity, as happens on a toy curve. Its digits are kept back.
  parameter [2**(WIDTH-2)-1:0] INFINITE = 1'h0,
  // What each odd digit stands for.
  parameter [2**WIDTH*REST_BITS-1:0] ALPHAS = {
    14'h007f,  // -1 stands for -1 +0 tau
    14'h0001   // 1 stands for 1 +0 tau
  }
) (
  input  wire                           clk_i,
  input  wire                           rst_ni,
  input  wire                           idle_i,    // the converter has no scalar
  input  wire                           valid_i,
  input  wire [POSITION_BITS+1:0]       digit_i,   // {end mark, negative, position} of a nonzero digit
  output wire                           idle_o,    // and its last digit has left here
  output wire                           valid_o,
  output wire [POSITION_BITS+WIDTH-1:0] digit_o    // {end mark, negative, place in the table, position}
);
  generate
    if (WIDTH == 2) begin : plain
      wire unused = |{clk_i, rst_ni, M[0], TRACE[0], TAU[0], TOP_WEIGHT, INFINITE, ALPHAS};

      assign idle_o  = idle_i;
      assign valid_o = valid_i;
      assign digit_o = digit_i;
    end else begin : wide
      // A plain digit takes this many steps from being read to the bottom of r.
      localparam integer DELAY = WIDTH + 1;

      reg        [POSITION_BITS-1:0] count_q;      // the position that is read next
      reg        [1:0]               entering_q;   // the plain digit of the one before: -1, 0 or 1
      reg signed [REST_BITS-1:0]     r0_q, r1_q;
      reg        [WIDTH-1:0]         digit_q;      // while r is odd, its digit, once that is worked out
      reg                            fresh_q;      // that was in the cycle before
      reg                            ends_q;

      wire                     queued, end_mark, negative;
      wire [POSITION_BITS-1:0] position;

      wire needs_digit = r0_q[0] && !digit_q[0];
      wire drained     = end_mark && r0_q == 0 && r1_q == 0 && entering_q == 0;
      // Only the next nonzero digit tells that those before it are 0.
      wire moves       = queued && !needs_digit && !drained;
      wire arrives     = !end_mark && position == count_q;

      fifo #(.WIDTH(POSITION_BITS + 2), .DEPTH((M + 5) / 2 + 1)) plain (
        .clk_i(clk_i), .rst_ni(rst_ni), .push_i(valid_i), .data_i(digit_i),
        .pop_i(drained || (moves && arrives)), .valid_o(queued), .data_o({end_mark, negative, position})
      );

      // Since 2 = tau (TRACE - tau), an even s0 + s1 tau over tau is (s1 + TRACE s0 / 2) - (s0 / 2) tau.
      wire signed [REST_BITS-1:0] alpha0, alpha1;
      wire signed [REST_BITS-1:0] top0  = TOP_WEIGHT[0+:REST_BITS];
      wire signed [REST_BITS-1:0] top1  = TOP_WEIGHT[REST_BITS+:REST_BITS];
      wire signed [REST_BITS-1:0] none  = 0;
      wire signed [REST_BITS-1:0] gain0 = !entering_q[0] ? none : entering_q[1] ? -top0 : top0;
      wire signed [REST_BITS-1:0] gain1 = !entering_q[0] ? none : entering_q[1] ? -top1 : top1;
      wire signed [REST_BITS-1:0] half  = (r0_q - alpha0) >>> 1;
      wire signed [REST_BITS-1:0] kept  = r1_q - alpha1 + gain0;

      assign {alpha1, alpha0} = digit_q[0] ? ALPHAS[digit_q[WIDTH-1:1]*2*REST_BITS+:2*REST_BITS] : {none, none};

      // r0 + r1 TAU modulo 2^WIDTH. As shifts and additions, since a tool would spend a DSP block on a product.
      reg [WIDTH-1:0] residue;

      always @* begin : weigh
        integer i;
        residue = r0_q[WIDTH-1:0];
        for (i = 0; i < WIDTH; i = i + 1) if (TAU[i]) residue = residue + (r1_q[WIDTH-1:0] << i);
      end

      // An odd number is negated by inverting all of its bits but the lowest.
      wire             is_negative = digit_q[WIDTH-1];
      wire [WIDTH-3:0] entry       = digit_q[WIDTH-2:1] ^ {(WIDTH - 2){is_negative}};

      assign idle_o  = idle_i && !queued && !ends_q;
      assign valid_o = ends_q || (fresh_q && !INFINITE[entry]);
      assign digit_o = fresh_q ? {1'b0, is_negative, entry, count_q - DELAY[POSITION_BITS-1:0]}
                               : {ends_q, {(POSITION_BITS + WIDTH - 1){1'b0}}};

      always @(posedge clk_i) begin
        fresh_q <= rst_ni && needs_digit;
        ends_q  <= rst_ni && drained;
        if (!rst_ni || drained) count_q <= 0;
        else if (moves) count_q <= count_q + 1'b1;
        if (!rst_ni) begin
          entering_q <= 2'd0;
          r0_q       <= 0;
          r1_q       <= 0;
          digit_q    <= 0;
        end else if (moves) begin
          entering_q <= arrives ? {negative, 1'b1} : 2'd0;
          r0_q       <= TRACE == 1 ? kept + half : kept - half;
          r1_q       <= gain1 - half;
          digit_q    <= 0;
        end else if (needs_digit) begin
          digit_q    <= residue;
        end
      end
    end
  endgenerate
endmodule

`default_nettype wire
