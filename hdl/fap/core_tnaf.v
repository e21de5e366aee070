// kP on the Koblitz curve @CURVE@: a tau-NAF converter deals its digits to field arithmetic processors,
// and a tree of additions joins their results.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency depends on k, so this core is not constant-time.

`default_nettype none

module @MODULE@ (
@MORE_PORTS@@POINT_PORTS@
);
@CONSTANTS@
@PROCESSORS@

  wire                  idle, offered;
  wire [DIGIT_BITS-1:0] digit;

  @CONVERTER@ #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .DIVIDER(DIVIDER)) converter[0:0] (
    @CONVERTER_CLOCKS@.clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(launch[0]), .k_i(k_i), .idle_o(idle), .valid_o(offered), .digit_o(digit)
  );

  assign newest = {N{digit}};

  fap_dealer #(.PROCESSORS(N), .WINDOW(WINDOW), .POSITION_BITS(POSITION_BITS)) dealer (
    .clk_i(clk_i), .rst_ni(rst_ni), .valid_i(offered), .end_i(digit[DIGIT_BITS-1]),
    .position_i(digit[POSITION_BITS-1:0]), .push_o(push)
  );

  fap_tree #(.M(M), .PROCESSORS(N)) tree (
    .base_x_i({N{x_i}}), .base_y_i({N{y_i}}), .result_x_i(x), .result_y_i(y), .finished_i(finished), .empty_i(empty),
    .round_i(round), .x_o(next_x), .y_o(next_y), .peers_o(peers), .ready_o(ready), .infinite_o(infinite)
  );

  // Processor 0 is the root of the tree, and finishes last.
  wire unused_status = |{idle, loading, busy, done, invalid};
  wire answers       = finished[0] && !invalid[0];
  assign launch     = {N{start_i && !busy_o}};
  assign busy_o     = busy[0];
  assign done_o     = done[0];
  assign error_o    = finished[0] && invalid[0];
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};
endmodule

`default_nettype wire
