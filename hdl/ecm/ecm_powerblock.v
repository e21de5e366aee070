// Repeated squaring for the Itoh-Tsujii inversion, with its own register R.
//
// CASCADE circuits stand in series, and each raises to the power 4^QUADS. It is not pipelined, since every
// power needs the one before it; the cascade is instead made short enough for one stage.
//
// Latency: one cycle.

`default_nettype none

module ecm_powerblock #(
  parameter integer M = 163,
  parameter integer QUADS = 2,
  parameter integer CASCADE = 1
) (
  input  wire         clk_i,
  input  wire [3:0]   taps_i,         // how many circuits to pass; 0 leaves R alone
  input  wire         again_i,        // it starts from R, not from T
  input  wire         forwards_t_i,   // T is still in the product register
  input  wire [M-1:0] t_i,
  input  wire [M-1:0] product_i,
  output wire [M-1:0] power_o
);
  reg [M-1:0] r_q;

  genvar i;
  generate
    for (i = 0; i < CASCADE * QUADS; i = i + 1) begin : link
      localparam integer PASSED = i / QUADS;   // whole circuits before this link
      wire [M-1:0] base, raised;
      wire [M-1:0] tapped;                     // the output of the last link so far that taps_i asks for

      ecm_quad quad (.a_i(base), .b_o(raised));
      if (i == 0) begin : first
        assign base   = again_i ? r_q : forwards_t_i ? product_i : t_i;
        assign tapped = raised;
      end else begin : later
        assign base   = link[i-1].raised;
        assign tapped = PASSED == 0 || taps_i > PASSED[3:0] ? raised : link[i-1].tapped;
      end
    end
  endgenerate

  always @(posedge clk_i) if (taps_i != 0) r_q <= link[CASCADE*QUADS-1].tapped;
  assign power_o = r_q;
endmodule

`default_nettype wire
