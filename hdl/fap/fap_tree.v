// The wiring of the addition tree: which processor reads whose result in which round. Combinational.
//
// A processor's inputs carry its own base point before round 1, and from then on the RAM ports of the
// processor whose point it adds. A projective point has its Z in that processor's squarer.

`default_nettype none

module fap_tree #(
  parameter integer M = 163,
  parameter integer PROCESSORS = 1,
  parameter [0:0] PROJECTIVE = 1'b0
) (
  input  wire [PROCESSORS*M-1:0] base_x_i,
  input  wire [PROCESSORS*M-1:0] base_y_i,
  input  wire [PROCESSORS*M-1:0] result_x_i,
  input  wire [PROCESSORS*M-1:0] result_y_i,
  input  wire [PROCESSORS*M-1:0] result_z_i,
  input  wire [PROCESSORS-1:0]   finished_i,
  input  wire [PROCESSORS-1:0]   empty_i,
  input  wire [PROCESSORS*2-1:0] round_i,
  output reg  [PROCESSORS*M-1:0] x_o,
  output reg  [PROCESSORS*M-1:0] y_o,
  output reg  [PROCESSORS*M-1:0] z_o,
  output reg  [PROCESSORS*3-1:0] peers_o,
  output reg  [PROCESSORS*3-1:0] ready_o,
  output reg  [PROCESSORS*3-1:0] infinite_o
);
  always @* begin : route
    integer j, r;
    x_o        = base_x_i;
    y_o        = base_y_i;
    z_o        = 0;
    peers_o    = 0;
    ready_o    = 0;
    infinite_o = 0;
    for (j = 0; j < PROCESSORS; j = j + 1) begin
      for (r = 0; r < 3; r = r + 1) begin
        // In round r, processor j adds the point of processor j + 2^r. Below, "% PROCESSORS" changes no index that
        // is used: it keeps the others in range, for tools that look at both branches.
        if (j % (2 << r) == 0 && j + (1 << r) < PROCESSORS) begin
          peers_o[3*j+r]    = 1'b1;
          ready_o[3*j+r]    = finished_i[(j+(1<<r))%PROCESSORS];
          infinite_o[3*j+r] = empty_i[(j+(1<<r))%PROCESSORS];
          if (round_i[2*j+:2] == r[1:0] + 2'd1) begin
            x_o[j*M+:M] = result_x_i[(j+(1<<r))%PROCESSORS*M+:M];
            y_o[j*M+:M] = result_y_i[(j+(1<<r))%PROCESSORS*M+:M];
            if (PROJECTIVE) z_o[j*M+:M] = result_z_i[(j+(1<<r))%PROCESSORS*M+:M];
          end
        end
      end
    end
  end
endmodule

`default_nettype wire
