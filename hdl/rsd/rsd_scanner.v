// The digit of k at an index: its bit, or from the right the digit of its non-adjacent form.
//
// That form needs no adder. Where the bit and a carry make an odd digit, the next bit decides: below a 0 the digit
// is 1, and below a 1 it is -1, which leaves a carry. The last carry is a digit of its own, at index N.

`default_nettype none

module rsd_scanner #(
  parameter integer N     = 8,
  parameter integer INDEX = 4   // wide enough for N
) (
  input  wire             clk_i,
  input  wire             rst_ni,
  input  wire [N-1:0]     k_i,
  input  wire [INDEX-1:0] index_i,
  input  wire             from_left_i,    // the index goes to the top bit
  input  wire             from_right_i,   // the index goes to 0
  input  wire             recode_i,       // with from_right_i
  input  wire             move_i,         // the index goes to the next digit
  output wire             upward_o,
  output wire             nonzero_o,
  output wire             negative_o,
  output wire             last_o
);
  localparam integer TOP = N - 1;

  reg upward_q, recoding_q, carry_q;

  // Above k are zeros.
  wire [2**INDEX-1:0] bits      = {{2**INDEX-N{1'b0}}, k_i};
  wire [2**INDEX-1:0] next_bits = bits >> 1;
  wire [INDEX-1:0]    top       = recoding_q ? N[INDEX-1:0] : TOP[INDEX-1:0];

  assign upward_o   = upward_q;
  assign nonzero_o  = bits[index_i] != carry_q;
  assign negative_o = nonzero_o && recoding_q && next_bits[index_i];
  assign last_o     = index_i == (upward_q ? top : {INDEX{1'b0}});

  always @(posedge clk_i) begin
    if (!rst_ni || from_left_i) begin
      upward_q   <= 1'b0;
      recoding_q <= 1'b0;
      carry_q    <= 1'b0;
    end else if (from_right_i) begin
      upward_q   <= 1'b1;
      recoding_q <= recode_i;
      carry_q    <= 1'b0;
    end else if (move_i && nonzero_o) begin
      // A digit 0 hands its carry on: it was 0 + 0, or 1 + 1.
      carry_q <= negative_o;
    end
  end
endmodule

`default_nettype wire
