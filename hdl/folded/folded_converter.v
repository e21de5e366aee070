// Converts an element into the multiplier's form and back, one bit a cycle.
//
// The form of v is (v / x^twist mod f) * x^(W - m), where twist fills m up to whole words. The shift puts every
// field's top bit in one place. The multiplier reads its second operand in whole words, and so as x^twist times too
// large; the division makes up for that.
//
// Latency: done_o is high twist + W - m + 1 cycles after start_i.

`default_nettype none

module folded_converter #(
  parameter integer W = 163,
  parameter integer WORD = 4
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire [9:0]   degree_i,
  input  wire [W-1:0] f_over_x_i,   // f without its lowest bit, which is 1
  input  wire [W-1:0] f_i,          // f without x^m, shifted to the top
  input  wire         start_i,
  input  wire         back_i,       // out of the form; held until done_o
  input  wire         shift_only_i, // for f itself; held likewise
  input  wire [W-1:0] value_i,
  output wire         done_o,
  output wire [W-1:0] value_o
);
  reg         running_q;
  reg [9:0]   twists_q, shifts_q;
  reg [W-1:0] value_q;

  wire [9:0] spare = degree_i % WORD[9:0];
  wire [9:0] twist = spare == 0 ? 10'd0 : WORD[9:0] - spare;

  assign done_o  = running_q && twists_q == 0 && shifts_q == 0;
  assign value_o = value_q;

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      running_q <= 0;
      twists_q  <= 0;
      shifts_q  <= 0;
    end else if (start_i) begin
      running_q <= 1'b1;
      twists_q  <= twist;
      shifts_q  <= W[9:0] - degree_i;
    end
    else if (twists_q != 0) twists_q <= twists_q - 1'b1;
    else if (shifts_q != 0) shifts_q <= shifts_q - 1'b1;
    else running_q <= 1'b0;
  end

  // The twists come first in both directions. So on the way back the value is still at the top, beside f_i, and on the
  // way in it is still at the bottom, beside f_over_x_i.
  wire [W-1:0] times_x = value_q << 1 ^ (f_i & {W{value_q[W-1]}});
  wire [W-1:0] over_x  = value_q >> 1 ^ (f_over_x_i & {W{value_q[0]}});

  always @(posedge clk_i) begin
    if (start_i) begin
      value_q <= value_i;
    end else if (twists_q != 0) begin
      if (back_i) value_q <= times_x;
      else if (!shift_only_i) value_q <= over_x;
    end else if (shifts_q != 0) begin
      value_q <= back_i ? value_q >> 1 : value_q << 1;
    end
  end
endmodule

`default_nettype wire
