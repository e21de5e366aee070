// From N signed digits to the residue below P. This is the one place where a carry must cross the whole number, so it
// goes four bits at a time, in three passes:
//
//   0  takes the digits -1 from the digits 1;
//   1  adds P to a negative value, and takes P from any other;
//   2  adds P if the value is negative.

`default_nettype none

module rsd_to_binary #(
  parameter integer N = 8,
  parameter [N-1:0] P = 0
) (
  input  wire           clk_i,
  input  wire           rst_ni,
  input  wire           start_i,
  input  wire [2*N-1:0] digits_i,
  output wire           done_o,
  output wire [N-1:0]   value_o    // from done_o until the next start
);
  localparam integer LAST = N / 4 - 1;

  reg         running_q, carry_q;
  reg [1:0]   pass_q;
  reg [5:0]   count_q;
  reg [N-1:0] value_q, operand_q;

  wire [4:0] sum = {1'b0, value_q[3:0]} + {1'b0, operand_q[3:0]} + {4'b0, carry_q};
  wire       negative = !sum[4];
  integer    i;

  always @(posedge clk_i) begin
    if (!rst_ni || done_o) begin
      running_q <= 1'b0;
    end else if (start_i) begin
      // A subtraction adds the complement, and a carry of 1.
      running_q <= 1'b1;
      carry_q   <= 1'b1;
      pass_q    <= 0;
      count_q   <= 0;
      for (i = 0; i < N; i = i + 1) begin
        value_q[i]   <= digits_i[2*i+1];
        operand_q[i] <= !digits_i[2*i];
      end
    end else if (running_q) begin
      value_q <= {sum[3:0], value_q[N-1:4]};
      if (count_q == LAST[5:0]) begin
        pass_q    <= pass_q + 1'b1;
        count_q   <= 0;
        operand_q <= negative ? P : pass_q == 0 ? ~P : {N{1'b0}};
        carry_q   <= !negative && pass_q == 0;
      end else begin
        count_q   <= count_q + 1'b1;
        operand_q <= operand_q >> 4;
        carry_q   <= sum[4];
      end
    end
  end

  assign done_o  = running_q && pass_q == 2'd3;
  assign value_o = value_q;
endmodule

`default_nettype wire
