// A pipeline register. It holds its value while a bubble passes.
//
// It is built from words that are no wider than a field element can be, so that a waveform viewer can show them.

`default_nettype none

module ecm_cut #(
  parameter integer WIDTH = 163
) (
  input  wire             clk_i,
  input  wire             valid_i,
  input  wire [WIDTH-1:0] d_i,
  output wire [WIDTH-1:0] q_o
);
  localparam integer WORD = 576;

  genvar w;
  generate
    for (w = 0; w * WORD < WIDTH; w = w + 1) begin : word
      localparam integer BITS = WIDTH - w * WORD < WORD ? WIDTH - w * WORD : WORD;
      reg [BITS-1:0] bits_q;

      always @(posedge clk_i) if (valid_i) bits_q <= d_i[w*WORD +: BITS];
      assign q_o[w*WORD +: BITS] = bits_q;
    end
  endgenerate
endmodule

`default_nettype wire
