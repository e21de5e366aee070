// Gives the bits of k + r n from the lowest up, one in a cycle. Since n P is infinity, that multiplies P to the same
// point as k does.
//
// It multiplies all of r by one bit of n in each step. The sum is kept in two numbers, so no carry ripples. The bits of
// k come straight from the port: a register that shifted them would show each change from one bit to the next.

`default_nettype none

module custom_blinder #(
  parameter integer M = 8,
  parameter integer FACTOR_BITS = 4,
  parameter integer DIGITS = 12,   // the bits of k + r n
  parameter [DIGITS-1:0] ORDER = 12'h0
) (
  input  wire                   clk_i,
  input  wire                   clear_i,
  input  wire                   step_i,
  input  wire [M-1:0]           k_i,
  input  wire [FACTOR_BITS-1:0] factor_i,   // r
  output wire                   bit_o
);
  localparam integer INDEX_BITS = $clog2(DIGITS + 1);

  reg [INDEX_BITS-1:0]  index_q;
  reg [FACTOR_BITS-1:0] sum_q, carries_q;
  reg                   carry_q;   // of the one full adder that adds k

  // Both with zeros on top, so that every index has a bit.
  wire [2**INDEX_BITS-1:0] n = {{(2**INDEX_BITS - DIGITS){1'b0}}, ORDER};
  wire [2**INDEX_BITS-1:0] k = {{(2**INDEX_BITS - M){1'b0}}, k_i};

  wire [FACTOR_BITS-1:0] addend = n[index_q] ? factor_i : {FACTOR_BITS{1'b0}};
  wire [FACTOR_BITS-1:0] sum    = sum_q ^ carries_q ^ addend;

  assign bit_o = sum[0] ^ k[index_q] ^ carry_q;

  always @(posedge clk_i) begin
    if (clear_i) begin
      index_q   <= 0;
      sum_q     <= 0;
      carries_q <= 0;
      carry_q   <= 1'b0;
    end else if (step_i) begin
      index_q   <= index_q + 1'b1;
      // The carries weigh twice as much. So they stay where they are, while the sum moves down.
      sum_q     <= sum >> 1;
      carries_q <= sum_q & carries_q | addend & (sum_q | carries_q);
      carry_q   <= sum[0] == carry_q ? carry_q : k[index_q];
    end
  end
endmodule

`default_nettype wire
