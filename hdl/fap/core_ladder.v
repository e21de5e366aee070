// kP on the curve @CURVE@: Montgomery ladders on field arithmetic processors.
//
// With several processors, each takes one window of k and a multiple of a base point that is fixed here.
// Any other point raises error_o.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency is the same for every k and P.

`default_nettype none

module @MODULE@ (
@POINT_PORTS@
);
@CONSTANTS@
@PROCESSORS@

  wire [N*M-1:0] base_x, base_y;
  wire           known;
  reg            refused_q;

  fap_bases bases (.x_i(x_i), .y_i(y_i), .x_o(base_x), .y_o(base_y), .known_o(known));

  // The last windows may reach past the top of k.
  generate
    if (N * WINDOW > M) begin : padded
      assign scalars = {{(N * WINDOW - M){1'b0}}, k_i};
    end else begin : exact
      assign scalars = k_i;
    end
  endgenerate

  always @(posedge clk_i) begin
    if (!rst_ni) refused_q <= 1'b0;
    else if (launch[0]) refused_q <= !known;
  end

  fap_tree #(.M(M), .PROCESSORS(N)) tree (
    .base_x_i(base_x), .base_y_i(base_y), .result_x_i(x), .result_y_i(y), .finished_i(finished), .empty_i(empty),
    .round_i(round), .x_o(next_x), .y_o(next_y), .peers_o(peers), .ready_o(ready), .infinite_o(infinite)
  );

  // Processor 0 is the root of the tree, and finishes last.
  wire unused_status = |{loading, busy, done, invalid};
  wire answers       = finished[0] && !refused_q && !invalid[0];
  assign launch     = {N{start_i && !busy_o}};
  assign busy_o     = busy[0];
  assign done_o     = done[0];
  assign error_o    = finished[0] && !answers;
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};
endmodule

`default_nettype wire
