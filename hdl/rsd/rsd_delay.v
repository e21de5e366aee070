// W signed digits through DEPTH pipeline registers, each with its own enable.
//
// A register is made of parts of up to 256 digits, so that each can be traced.

`default_nettype none

module rsd_delay #(
  parameter integer W     = 8,
  parameter integer DEPTH = 1
) (
  input  wire             clk_i,
  input  wire [DEPTH-1:0] enable_i,
  input  wire [2*W-1:0]   a_i,
  output wire [2*W-1:0]   a_o
);
  localparam integer PART = 512;

  genvar s, p;
  generate
    for (s = 0; s < DEPTH; s = s + 1) begin : stage
      wire [2*W-1:0] incoming, held;

      if (s == 0) begin : first
        assign incoming = a_i;
      end else begin : later
        assign incoming = stage[s-1].held;
      end

      for (p = 0; p * PART < 2 * W; p = p + 1) begin : part
        localparam integer BITS = 2 * W - p * PART < PART ? 2 * W - p * PART : PART;

        reg [BITS-1:0] digits_q;

        always @(posedge clk_i) if (enable_i[s]) digits_q <= incoming[p*PART +: BITS];
        assign held[p*PART +: BITS] = digits_q;
      end
    end
  endgenerate

  assign a_o = stage[DEPTH-1].held;
endmodule

`default_nettype wire
