// DEPTH pipeline registers in a row. With none, it is a wire.

`default_nettype none

module custom_delay #(
  parameter integer WIDTH = 8,
  parameter integer DEPTH = 1
) (
  input  wire             clk_i,
  input  wire             rst_ni,
  input  wire [WIDTH-1:0] value_i,
  output wire [WIDTH-1:0] value_o
);
  wire [(DEPTH+1)*WIDTH-1:0] taps;
  wire                       unused_without_registers = clk_i & rst_ni;

  assign taps[0 +: WIDTH] = value_i;
  assign value_o          = taps[DEPTH*WIDTH +: WIDTH];

  genvar s;
  generate
    for (s = 0; s < DEPTH; s = s + 1) begin : stage
      reg [WIDTH-1:0] value_q;

      assign taps[(s+1)*WIDTH +: WIDTH] = value_q;

      always @(posedge clk_i) value_q <= rst_ni ? taps[s*WIDTH +: WIDTH] : {WIDTH{1'b0}};
    end
  endgenerate
endmodule

`default_nettype wire
