// One round of carries between signed limbs. Combinational.
//
// Each limb keeps its lowest RADIX bits, as a number between -2^(RADIX-1) and 2^(RADIX-1), and hands the rest to the limb
// above. A carry goes no further than that, so the delay does not grow with COUNT. The top limb keeps all that it has.

`default_nettype none

module custom_carry #(
  parameter integer RADIX = 8,
  parameter integer COUNT = 2,
  parameter integer IN = 10,   // the bits of a limb before
  parameter integer OUT = 9    // and after
) (
  input  wire [COUNT*IN-1:0]  limbs_i,
  output wire [COUNT*OUT-1:0] limbs_o
);
  wire [(COUNT+1)*IN-1:0] limbs = {limbs_i, {IN{1'b0}}};

  genvar i;
  generate
    for (i = 0; i < COUNT; i = i + 1) begin : limb
      wire signed [IN-1:0] own   = limbs[(i+1)*IN +: IN];
      wire signed [IN-1:0] below = limbs[i*IN +: IN];
      wire signed [IN-1:0] kept  = i == COUNT - 1 ? own : {{(IN - RADIX){own[RADIX-1]}}, own[RADIX-1:0]};
      // If what the limb below keeps is negative, it has handed on one more than its upper bits.
      wire signed [IN-1:0] upper = below >>> RADIX;
      wire signed [IN-1:0] extra = {{(IN - 1){1'b0}}, below[RADIX-1]};
      wire signed [IN-1:0] sum   = kept + upper + extra;
      wire                 unused_top = |sum;

      assign limbs_o[i*OUT +: OUT] = sum[OUT-1:0];
    end
  endgenerate
endmodule

`default_nettype wire
