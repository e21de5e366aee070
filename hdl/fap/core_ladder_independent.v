// Many kP at once on the curve @CURVE@: each job gets a field arithmetic processor of its own, which runs
// the Montgomery ladder.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. A processor takes the same time for every k and P.

`default_nettype none

module @MODULE@ (
@STREAM_PORTS@,
  // One job at a time, as on every other core.
@POINT_PORTS@
);
@CONSTANTS@
@PROCESSORS@

  wire room = loading == 0;

@DISPATCH@

  genvar j;
  generate
    for (j = 0; j < N; j = j + 1) begin : scalar
      reg [M-1:0] k_q;

      assign scalars[j*M+:M] = k_q;

      always @(posedge clk_i) begin
        if (!rst_ni) k_q <= 0;
        else if (launch[j]) k_q <= k;
      end
    end
  endgenerate
endmodule

`default_nettype wire
