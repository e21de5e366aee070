// The main controller: runs the program, an instruction in a cycle, and waits while a routine does its work.
//
// CMP compares a state with a value, and JMP jumps if the two differed. The states are the key bit, whether that bit
// is the last, whether Q is infinity, and a constant 0. A test for the last bit also moves on to the next one.

`default_nettype none

module rsd_control #(
  parameter integer N       = 8,
  parameter integer PC_BITS = 4,
  // From the microcode's layout.
  parameter integer ROUTINE_BITS = 3
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire                    start_i,
  input  wire [N-1:0]            k_i,
  // The controllers of the point operations: see rsd_points.
  output wire                    call_o,
  output reg  [ROUTINE_BITS-1:0] routine_o,
  input  wire                    running_i,
  input  wire                    returns_i,
  input  wire                    vanishes_i,
  input  wire                    refuses_i,
  output wire                    busy_o,
  output wire                    done_o,
  output wire                    finished_o,
  output wire                    infinity_o,
  output wire                    invalid_o
);
  // From the microcode's layout.
  localparam integer INSTRUCTION_BITS = 16;
  localparam integer OPCODE_AT = 8, OPCODE_BITS = 8;
  localparam integer OPERAND_AT = 0, OPERAND_BITS = 8;
  localparam integer VALUE_AT = 4;                   // within the operand of CMP
  localparam integer STATE_AT = 0, STATE_BITS = 2;   // likewise
  localparam OPCODE_INI = 8'd1;
  localparam OPCODE_CMP = 8'd2;
  localparam OPCODE_JMP = 8'd3;
  localparam OPCODE_WPA = 8'd4;
  localparam OPCODE_WPD = 8'd5;
  localparam OPCODE_FIN = 8'd6;
  localparam OPCODE_XPA = 8'd7;
  localparam OPCODE_XPD = 8'd8;
  localparam STATE_KEY = 2'd0;
  localparam STATE_LAST = 2'd1;
  localparam STATE_INFINITY = 2'd2;
  localparam STATE_ZERO = 2'd3;
  localparam ROUTINE_LOAD = 3'd0;
  localparam ROUTINE_COPY = 3'd1;
  localparam ROUTINE_ADD = 3'd2;
  localparam ROUTINE_BALANCED_ADD = 3'd3;
  localparam ROUTINE_DOUBLE = 3'd4;
  localparam ROUTINE_OUTPUT = 3'd6;

  localparam integer INDEX = $clog2(N);
  localparam integer TOP = N - 1;

  reg               busy_q, done_q, finished_q, differs_q, infinity_q, invalid_q;
  reg [PC_BITS-1:0] pc_q;
  reg [INDEX-1:0]   index_q;   // of the key bit

  wire [INSTRUCTION_BITS-1:0] instruction;

  rsd_program program_rom (.address_i(pc_q), .word_o(instruction));

  wire [OPCODE_BITS-1:0]  code    = instruction[OPCODE_AT +: OPCODE_BITS];
  wire [OPERAND_BITS-1:0] operand = instruction[OPERAND_AT +: OPERAND_BITS];
  wire [STATE_BITS-1:0]   tested  = operand[STATE_AT +: STATE_BITS];
  wire                    unused_operand = &{1'b0, operand};

  wire [2**STATE_BITS-1:0] states;

  assign states[STATE_KEY]      = k_i[index_q];
  assign states[STATE_LAST]     = index_q == 0;
  assign states[STATE_INFINITY] = infinity_q;
  assign states[STATE_ZERO]     = 1'b0;

  wire executes = busy_q && !running_i;
  wire adds     = code == OPCODE_WPA || code == OPCODE_XPA;
  // Infinity has no coordinates, so there is nothing to double or to give out.
  wire needs_q  = code == OPCODE_WPD || code == OPCODE_XPD || code == OPCODE_FIN;
  // An instruction ends at once, or when its routine returns.
  wire leaves   = executes && !call_o || returns_i;
  wire refused  = returns_i && refuses_i;
  wire ends     = leaves && code == OPCODE_FIN || refused;

  assign call_o = executes && (code == OPCODE_INI || adds || !infinity_q && needs_q);

  always @* begin
    case (code)
      OPCODE_INI:             routine_o = ROUTINE_LOAD;
      OPCODE_WPA:             routine_o = infinity_q ? ROUTINE_COPY : ROUTINE_ADD;
      OPCODE_XPA:             routine_o = infinity_q ? ROUTINE_COPY : ROUTINE_BALANCED_ADD;
      OPCODE_WPD, OPCODE_XPD: routine_o = ROUTINE_DOUBLE;
      default:                routine_o = ROUTINE_OUTPUT;
    endcase
  end

  always @(posedge clk_i) begin
    done_q <= rst_ni && ends;
    if (!rst_ni) begin
      busy_q     <= 0;
      finished_q <= 0;
      differs_q  <= 0;
      infinity_q <= 0;
      invalid_q  <= 0;
      pc_q       <= 0;
      index_q    <= 0;
    end else if (!busy_q) begin
      if (start_i) begin
        busy_q     <= 1'b1;
        finished_q <= 1'b0;
        differs_q  <= 1'b0;
        invalid_q  <= 1'b0;
        pc_q       <= 0;
      end
    end else if (ends) begin
      busy_q     <= 1'b0;
      finished_q <= 1'b1;
      invalid_q  <= refused;
    end else begin
      if (leaves) pc_q <= code == OPCODE_JMP && differs_q ? operand[PC_BITS-1:0] : pc_q + 1'b1;
      if (returns_i && vanishes_i) infinity_q <= 1'b1;
      if (executes && adds) infinity_q <= 1'b0;
      if (executes && code == OPCODE_INI) begin
        infinity_q <= 1'b1;
        index_q    <= TOP[INDEX-1:0];
      end
      if (executes && code == OPCODE_CMP) begin
        differs_q <= states[tested] != operand[VALUE_AT];
        if (tested == STATE_LAST && index_q != 0) index_q <= index_q - 1'b1;
      end
    end
  end

  assign busy_o     = busy_q;
  assign done_o     = done_q;
  assign finished_o = finished_q;
  assign infinity_o = infinity_q;
  assign invalid_o  = invalid_q;
endmodule

`default_nettype wire
