// The interface block's registers for the curve. A reset loads the curve that the core was generated for.

`default_nettype none

module folded_curve #(
  parameter integer W = 163,
  parameter [9:0]   DEGREE = 163,
  parameter [W-1:0] F_OVER_X = 0,
  parameter [W-1:0] A = 0,
  parameter [W-1:0] B = 0,
  parameter [0:0]   KOBLITZ = 0
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         write_i,
  input  wire [2:0]   address_i,
  input  wire [W:0]   data_i,
  output wire [9:0]   degree_o,
  output wire [W-1:0] f_over_x_o,   // f without its lowest bit, which is 1
  output wire [W-1:0] a_o,
  output wire [W-1:0] b_o,
  output wire         koblitz_o
);
  reg [9:0]   degree_q;
  reg [W-1:0] f_over_x_q, a_q, b_q;
  reg         koblitz_q;

  // A degree too wide for its register becomes 0, which is refused like any other that is out of range.
  wire [W+10:0] wide = {10'd0, data_i};

  assign degree_o   = degree_q;
  assign f_over_x_o = f_over_x_q;
  assign a_o        = a_q;
  assign b_o        = b_q;
  assign koblitz_o  = koblitz_q;

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      degree_q   <= DEGREE;
      f_over_x_q <= F_OVER_X;
      a_q        <= A;
      b_q        <= B;
      koblitz_q  <= KOBLITZ;
    end else if (write_i) begin
      case (address_i)
        3'd0:    degree_q <= wide[W+10:10] == 0 ? wide[9:0] : 10'd0;
        3'd1:    f_over_x_q <= data_i[W:1];
        3'd2:    a_q <= data_i[W-1:0];
        3'd3:    b_q <= data_i[W-1:0];
        3'd4:    koblitz_q <= data_i[0];
        default: ;
      endcase
    end
  end
endmodule

`default_nettype wire
