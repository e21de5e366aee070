// a + b or a - b modulo M, on N signed digits, without a comparison. It takes one to three cycles, that of start_i
// included: while the sum has a digit N, that digit times M is taken off. The result may be negative.
//
// Three are enough if M starts with the bits 111.

`default_nettype none

module rsd_modular_adder #(
  parameter integer   N = 8,
  parameter [2*N-1:0] M = 0
) (
  input  wire           clk_i,
  input  wire           rst_ni,
  input  wire           start_i,
  input  wire           subtract_i,
  input  wire [2*N-1:0] a_i,
  input  wire [2*N-1:0] b_i,
  output wire           done_o,
  output wire [2*N-1:0] sum_o    // with done_o
);
  reg           again_q;
  reg [2*N+1:0] t_q;

  wire [2*N+3:0] raw;
  wire [2*N+1:0] sum;
  wire           works = start_i || again_q;
  wire           overflows = |sum[2*N +: 2];

  rsd_adder #(.W(N+2)) adder (
    .a_i(again_q ? {2'b0, t_q} : {4'b0, a_i}), .b_i({4'b0, again_q ? M : b_i}),
    .subtract_i(again_q ? t_q[2*N+1] : subtract_i), .sum_o(raw)
  );
  rsd_fold #(.W(N+1)) fold (.a_i(raw), .folded_o(sum));

  always @(posedge clk_i) begin
    again_q <= rst_ni && works && overflows;
    if (!rst_ni) t_q <= 0;
    else if (works) t_q <= sum;
  end

  assign done_o = works && !overflows;
  assign sum_o  = sum[2*N-1:0];
endmodule

`default_nettype wire
