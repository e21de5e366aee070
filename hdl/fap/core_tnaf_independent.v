// Many kP at once on the Koblitz curve @CURVE@: each job gets a field arithmetic processor of its own, and
// one of the tau-NAF converters for as long as its digits take.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency depends on k, so this core is not constant-time.

`default_nettype none

module @MODULE@ (
@MORE_PORTS@@STREAM_PORTS@,
  // One job at a time, as on every other core.
@POINT_PORTS@
);
@CONSTANTS@
@PROCESSORS@

  wire [CONVERTERS-1:0]            idle, convert, offered;
  wire [CONVERTERS*DIGIT_BITS-1:0] digit;
  wire                             room = |idle && loading == 0;

@DISPATCH@

  @CONVERTER@ #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .DIVIDER(DIVIDER)) converter[CONVERTERS-1:0] (
    @CONVERTER_CLOCKS@.clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(convert), .k_i(k), .idle_o(idle), .valid_o(offered), .digit_o(digit)
  );

  fap_switch #(.PROCESSORS(N), .CONVERTERS(CONVERTERS), .DIGIT_BITS(DIGIT_BITS)) router (
    .clk_i(clk_i), .rst_ni(rst_ni), .launch_i(launch), .idle_i(idle), .start_o(convert),
    .valid_i(offered), .digit_i(digit), .push_o(push), .digit_o(newest)
  );
endmodule

`default_nettype wire
