// The main controller: runs the program, an instruction in a cycle, and waits while a routine does its work.
//
// CMP tests state S (bits 1:0) against V (bit 4): 0 is the key bit, 1 whether that bit is the last, 2 whether Q is
// infinity, and 3 is always 0. A test of state 1 also moves on to the next bit. JMP jumps if the two differed.

`default_nettype none

module rsd_control #(
  parameter integer N       = 8,
  parameter integer PC_BITS = 4
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         start_i,
  input  wire [N-1:0] k_i,
  output wire         call_o,
  output reg  [2:0]   routine_o,
  input  wire         running_i,
  input  wire         returns_i,
  input  wire         vanishes_i,
  input  wire         refuses_i,
  output wire         busy_o,
  output wire         done_o,
  output wire         finished_o,
  output wire         infinity_o,
  output wire         invalid_o
);
  localparam [7:0] INI = 8'd1, CMP = 8'd2, JMP = 8'd3, WPA = 8'd4, WPD = 8'd5, FIN = 8'd6, XPA = 8'd7, XPD = 8'd8;
  localparam [2:0] LOAD = 3'd0, COPY = 3'd1, ADD = 3'd2, BALANCED_ADD = 3'd3, DOUBLE = 3'd4, OUTPUT = 3'd6;
  localparam integer INDEX = $clog2(N), TOP = N - 1;

  reg               busy_q, done_q, finished_q, differs_q, infinity_q, invalid_q;
  reg [PC_BITS-1:0] pc_q;
  reg [INDEX-1:0]   index_q;
  wire [7:0]        code, operand;

  rsd_program program_rom (.address_i(pc_q), .word_o({code, operand}));
  wire unused_operand = &{1'b0, operand};

  wire       executes = busy_q && !running_i;
  wire       adds = code == WPA || code == XPA;
  wire [3:0] states = {1'b0, infinity_q, index_q == 0, k_i[index_q]};
  wire       leaves = executes && !call_o || returns_i;
  wire       ends = leaves && code == FIN || returns_i && refuses_i;

  assign call_o = executes && (code == INI || adds || !infinity_q && (code == WPD || code == XPD || code == FIN));

  always @* begin
    case (code)
      INI:      routine_o = LOAD;
      WPA:      routine_o = infinity_q ? COPY : ADD;
      XPA:      routine_o = infinity_q ? COPY : BALANCED_ADD;
      WPD, XPD: routine_o = DOUBLE;
      default:  routine_o = OUTPUT;
    endcase
  end

  always @(posedge clk_i) begin
    done_q <= rst_ni && ends;
    if (!rst_ni) begin
      {busy_q, finished_q, differs_q, infinity_q, invalid_q, pc_q, index_q} <= 0;
    end else if (!busy_q) begin
      if (start_i) {busy_q, finished_q, differs_q, invalid_q, pc_q} <= {4'b1000, {PC_BITS{1'b0}}};
    end else if (ends) begin
      {busy_q, finished_q, invalid_q} <= {2'b01, returns_i && refuses_i};
    end else begin
      if (leaves) pc_q <= code == JMP && differs_q ? operand[PC_BITS-1:0] : pc_q + 1'b1;
      if (returns_i && vanishes_i) infinity_q <= 1'b1;
      if (executes && adds) infinity_q <= 1'b0;
      if (executes && code == INI) {infinity_q, index_q} <= {1'b1, TOP[INDEX-1:0]};
      if (executes && code == CMP) begin
        differs_q <= states[operand[1:0]] != operand[4];
        if (operand[1:0] == 2'd1 && index_q != 0) index_q <= index_q - 1'b1;
      end
    end
  end

  assign {busy_o, done_o, finished_o, infinity_o, invalid_o} = {busy_q, done_q, finished_q, infinity_q, invalid_q};
endmodule

`default_nettype wire
